"""The stack on loopback. Each function gets the environment and the permissions that template.yaml gives it."""

import json
import os
import subprocess
import sys
import threading
import uuid
from contextlib import ExitStack, contextmanager

from werkzeug.wrappers import Response

from masdar.db.database import connect
from tests.support.aws.fake_aws import REGION, arn
from tests.support.aws.fake_gateway import FakeGateway
from tests.support.aws.lambdas import Instance
from tests.support.aws.loopback import on_loopback
from tests.support.aws.rds import ADMIN
from tests.support.aws.templates import Template
from tests.support.gateway import API_ID, STAGE

GEMINI_KEY = "gemini-key-for-tests"


class Deployment(ExitStack):
    def __init__(self, aws, rds, gemini, **parameters):
        super().__init__()
        self.aws, self.rds, self.gemini = aws, rds, gemini
        self.name = f"masdar{uuid.uuid4().hex[:8]}"
        self.database = rds.create_database()
        self.template = Template()
        self.values = self.template.values
        self.values |= {
            "AWS::StackName": self.name,
            "AWS::StackId": arn("cloudformation", f"stack/{self.name}/id"),
            "AWS::Partition": "aws",
            "AWS::Region": REGION,
            "CoreLayer": arn("lambda", f"layer:{self.name}-core:1"),
            "Gateway": API_ID,
            "GeminiApiKey": GEMINI_KEY,
            "LoaderFunction": f"{self.name}-loader",
            "LoaderFunction.Arn": arn("lambda", f"function:{self.name}-loader"),
            "MigrateFunction.Arn": arn("lambda", f"function:{self.name}-migrate"),
            "ModelFunction": f"{self.name}-model",
            "ModelFunction.Arn": arn("lambda", f"function:{self.name}-model"),
            "ModelLayer": arn("lambda", f"layer:{self.name}-model:1"),
            "Migration.Release": "first",
        } | parameters
        self.instances = {}
        self._create_database_stack()
        self._create_table_and_plans()
        self._create_bundles_stack()
        self.gateway = FakeGateway(self)
        self.url = f"{self.enter_context(on_loopback(self.gateway.answer))}/{STAGE}"
        outputs = self.template.source["Outputs"]
        aws.stacks[self.name] = {"McpUrl": f"{self.url}/mcp"} | {
            name: self.template.resolve(outputs[name]["Value"])
            for name in ("Bucket", "Loader", "RunsModel", "StandardPlanId", "LargePlanId")
        }
        aws.functions[self.values["LoaderFunction"]] = lambda event: self.warm("LoaderFunction").invoke(event)
        aws.functions[self.values["ModelFunction"]] = lambda event: self.warm("ModelFunction").invoke(event)

    def environment(self, function):
        return (
            self._as(function)
            | self.template.environment(function)
            | {"GOOGLE_GEMINI_BASE_URL": self.gemini.url}
            | {"AWS_LAMBDA_FUNCTION_MEMORY_SIZE": str(self.template.property(function, "MemorySize"))}
        )

    def fresh(self, function, **environment):
        """A new instance. Close it, or use it in `with`."""
        return Instance(
            function, self.environment(function) | environment, self.template.property(function, "Timeout")
        )

    def warm(self, function):
        if function not in self.instances:
            self.instances[function] = self.enter_context(self.fresh(function))
        return self.instances[function]

    def migrate(self, request_type="Create", timeout=None, **changed):
        """Do as CloudFormation does with the custom resource, and return the reply."""
        replies = []

        def receive(request):
            assert (request.method, request.content_type or "") == ("PUT", "")
            replies.append(json.loads(request.data))
            return Response()

        properties = self.template.resolve(self.template.resources["Migration"]["Properties"])
        as_text = {
            name: str(value) if isinstance(value, int) else value for name, value in properties.items()
        }
        with on_loopback(receive) as url:
            event = {
                "RequestType": request_type,
                "ResponseURL": f"{url}/reply?X-Amz-Signature=0",
                "StackId": self.values["AWS::StackId"],
                "RequestId": str(uuid.uuid4()),
                "LogicalResourceId": "Migration",
                "ResourceProperties": as_text | changed,
            }
            self.warm("MigrateFunction").invoke(event, timeout=timeout)
        [reply] = replies
        assert reply["RequestId"] == event["RequestId"]
        return reply

    def masdar(self, *arguments, database_url="", **environment):
        """Run a command as an operator who has only OperatorPolicy."""
        environment = (
            os.environ | self._as("OperatorPolicy") | {"MASDAR_DATABASE_URL": database_url} | environment
        )
        command = [sys.executable, "-m", "masdar", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=1800)

    def publish(self, database_url, *options):
        with self.queue_running():
            return self.masdar("publish", "--stack", self.name, *options, database_url=database_url)

    def sql(self, query):
        with connect(self.rds.superuser_url(self.database)) as connection:
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description is not None else None

    def table_items(self):
        return self.aws.client("dynamodb").scan(TableName=self.name)["Items"]

    @contextmanager
    def queue_running(self):
        done = threading.Event()

        def poll():
            while not done.wait(0.1):
                self.deliver()

        thread = threading.Thread(target=poll)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def deliver(self):
        """Do as the event source mapping does until the queue is empty, with no wait before a retry."""
        queue = {"QueueUrl": self.values["Bundles.Outputs.QueueUrl"]}
        while messages := self._sqs.receive_message(**queue, MessageSystemAttributeNames=["All"]).get(
            "Messages"
        ):
            [message] = messages
            record = {name[0].lower() + name[1:]: value for name, value in message.items()}
            handle = queue | {"ReceiptHandle": message["ReceiptHandle"]}
            if self.warm("LoaderFunction").invoke({"Records": [record]})["batchItemFailures"]:
                self._sqs.change_message_visibility(**handle, VisibilityTimeout=0)
            else:
                self._sqs.delete_message(**handle)

    def dead_letters(self):
        attributes = self._sqs.get_queue_attributes(QueueUrl=self._dead_letters, AttributeNames=["All"])
        return int(attributes["Attributes"]["ApproximateNumberOfMessages"])

    def _as(self, resource):
        caller = f"{self.name}_{resource}"
        self.aws.policies[caller] = self.template.permissions(resource)
        return self.aws.environment(caller)

    def _create_database_stack(self):
        database, secrets = Template("infra/database.yaml"), self.aws.client("secretsmanager")
        for name in ("AdminSecret", "OwnerSecret", "ReaderSecret"):
            login = json.loads(database.property(name, "GenerateSecretString")["SecretStringTemplate"])
            login["password"] = ADMIN["password"] if name == "AdminSecret" else f"password-of-{name}"
            made = secrets.create_secret(Name=f"{self.name}-{name}", SecretString=json.dumps(login))
            self.values[f"Database.Outputs.{name}"] = made["ARN"]
        made = secrets.create_secret(Name=f"{self.name}-gemini", SecretString=self.values["GeminiApiKey"])
        self.values["GeminiSecret"] = made["ARN"]
        options = database.source["Outputs"]["NameAndOptions"]["Value"].removeprefix("masdar")
        options = options.replace("/opt/python/masdar/aws/rds-roots.pem", str(self.rds.roots))
        self.values["Database.Outputs.NameAndOptions"] = self.database + options
        self.values["Database.Outputs.Host"] = self.rds.host

    def _create_table_and_plans(self):
        dynamodb, gateway = self.aws.client("dynamodb"), self.aws.client("apigateway")
        table = self.template.resolve(self.template.resources["Table"]["Properties"])
        expiry = table.pop("TimeToLiveSpecification")
        made = dynamodb.create_table(TableName=self.name, **table)["TableDescription"]
        dynamodb.update_time_to_live(TableName=self.name, TimeToLiveSpecification=expiry)
        self.values |= {"Table": self.name, "Table.Arn": made["TableArn"]}
        for plan in ("AnonymousPlan", "StandardPlan", "LargePlan"):
            self.values[plan] = gateway.create_usage_plan(name=f"{self.name}-{plan}")["id"]
        value = self.template.property("AnonymousKey", "Value")
        known = [key for key in gateway.get_api_keys(includeValues=True)["items"] if key["value"] == value]
        key = known[0] if known else gateway.create_api_key(name="anonymous", value=value, enabled=True)
        gateway.create_usage_plan_key(
            usagePlanId=self.values["AnonymousPlan"], keyId=key["id"], keyType="API_KEY"
        )

    def _create_bundles_stack(self):
        self._sqs, s3 = self.aws.client("sqs"), self.aws.client("s3")
        queue_arn, dead_arn = arn("sqs", self.name), arn("sqs", f"{self.name}-dead")
        bundles = Template("infra/bundles.yaml", {"DeadLetterQueue.Arn": dead_arn, "Queue.Arn": queue_arn})
        self._dead_letters = self._sqs.create_queue(QueueName=f"{self.name}-dead")["QueueUrl"]
        redrive = {"RedrivePolicy": json.dumps(bundles.property("Queue", "RedrivePolicy"))}
        queue_url = self._sqs.create_queue(QueueName=self.name, Attributes=redrive)["QueueUrl"]
        s3.create_bucket(Bucket=self.name)
        versioning = bundles.property("Bucket", "VersioningConfiguration")
        s3.put_bucket_versioning(Bucket=self.name, VersioningConfiguration=versioning)
        [rule] = bundles.property("Bucket", "NotificationConfiguration")["QueueConfigurations"]
        only = {"Key": {"FilterRules": rule["Filter"]["S3Key"]["Rules"]}}
        rule = {"QueueArn": rule["Queue"], "Events": [rule["Event"]], "Filter": only}
        s3.put_bucket_notification_configuration(
            Bucket=self.name, NotificationConfiguration={"QueueConfigurations": [rule]}
        )
        self.values |= {
            "Bundles.Outputs.Bucket": self.name,
            "Bundles.Outputs.BucketArn": f"arn:aws:s3:::{self.name}",
            "Bundles.Outputs.QueueUrl": queue_url,
            "Bundles.Outputs.QueueArn": queue_arn,
        }
