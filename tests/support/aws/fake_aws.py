"""moto on loopback, behind a front that enforces IAM policies and can be made to fail."""

import json
import re
import threading
import time
from fnmatch import fnmatchcase
from io import BytesIO
from urllib.parse import parse_qs
from xml.sax.saxutils import escape

import boto3
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug.wrappers import Response

from tests.support.gateway import ACCOUNT

REGION = "us-east-1"
_ROOT_USER = "root"


def arn(service, resource, account=ACCOUNT):
    return f"arn:aws:{service}:{REGION}:{account}:{resource}"


class FakeAws:
    """A caller's access key is its name in `policies`."""

    def __init__(self):
        self.url = None
        self.policies = {}  # caller: {(action, resource pattern)}
        self.calls = []  # (caller, action, resource)
        self.denied = []
        self.down, self.slow = set(), set()  # services
        self.waking = []  # the errors that Lambda gives before its next answer
        self.functions = {}  # name: callable
        self.stacks = {}  # name: outputs
        self.concurrency, self.plan = 1000, "PAID"  # An account that is older than the plans has None.
        self._moto = DomainDispatcherApplication(create_backend_app)
        # Each of DynamoDB's operations is atomic; moto's are so only one at a time.
        self._one_at_a_time = threading.Lock()

    def environment(self, caller):
        return {
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_ENDPOINT_URL": self.url,
            "AWS_REGION": REGION,
            "AWS_DEFAULT_REGION": REGION,
            "AWS_ACCESS_KEY_ID": caller,
            "AWS_SECRET_ACCESS_KEY": "testing",
        }

    def client(self, service):
        """A client that may do anything."""
        return boto3.Session(_ROOT_USER, "testing", region_name=REGION).client(service, endpoint_url=self.url)

    def answer(self, request):
        caller, service = re.search(
            r"Credential=(\w+)/\d+/[\w-]+/(\w+)/", request.headers["Authorization"]
        ).groups()
        body = request.get_data()
        if caller != _ROOT_USER:
            action, resource = _needs(service, request, body)
            self.calls.append((caller, action, resource))
            if not any(
                action == a and fnmatchcase(resource, pattern) for a, pattern in self.policies[caller]
            ):
                self.denied.append(self.calls[-1])
                return _error(service, 403, "AccessDenied")
            if service in self.slow:
                time.sleep(3)
            if service in self.down | self.slow:
                return _error(service, 500, "InternalFailure")
        if service == "freetier" and not self.plan:
            return _error(service, 400, "ResourceNotFoundException")
        if service == "freetier":
            return Response(json.dumps({"accountPlanType": self.plan}))
        if service == "lambda" and "account-settings" in request.path:
            limits = dict.fromkeys(
                ["ConcurrentExecutions", "UnreservedConcurrentExecutions"], self.concurrency
            )
            return Response(json.dumps({"AccountLimit": limits}))
        if service == "lambda" and self.waking:
            return _error(service, 409, self.waking.pop())
        if service == "lambda":
            return Response(json.dumps(self.functions[request.path.split("/")[3]](json.loads(body))))
        if service == "cloudformation":
            return self._describe_stack(parse_qs(body.decode())["StackName"][0])
        with self._one_at_a_time:
            return self._ask_moto(request, body)

    def _ask_moto(self, request, body):
        environ = request.environ | {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        return Response.from_app(self._moto, environ, buffered=True)

    def _describe_stack(self, name):
        if name not in self.stacks:
            return _error("cloudformation", 400, "ValidationError")
        outputs = "".join(
            f"<member><OutputKey>{key}</OutputKey><OutputValue>{escape(value)}</OutputValue></member>"
            for key, value in self.stacks[name].items()
        )
        stack = f"<member><StackStatus>CREATE_COMPLETE</StackStatus><Outputs>{outputs}</Outputs></member>"
        result = f"<DescribeStacksResult><Stacks>{stack}</Stacks></DescribeStacksResult>"
        return Response(f"<DescribeStacksResponse>{result}</DescribeStacksResponse>")


def _needs(service, request, body):
    """The IAM action and resource that AWS checks for a request."""
    operation = f"{service}:{request.headers.get('X-Amz-Target', '').rpartition('.')[2]}"
    match service, request.method, request.path.strip("/").split("/"):
        case "dynamodb", _, _:
            return operation, arn(service, f"table/{json.loads(body)['TableName']}")
        case "secretsmanager", _, _:
            return operation, json.loads(body)["SecretId"]
        case "sqs", _, _:
            return operation, arn(service, json.loads(body)["QueueUrl"].rpartition("/")[2])
        case "s3", "GET", [bucket] if "list-type" in request.args:
            return "s3:ListBucket", f"arn:aws:s3:::{bucket}"
        case "s3", "GET" | "HEAD" | "PUT" as method, [_, _, *_] if not request.args:
            return "s3:PutObject" if method == "PUT" else "s3:GetObject", f"arn:aws:s3:::{request.path[1:]}"
        case "apigateway", method, _:
            return f"apigateway:{method}", arn(service, request.path, account="")
        case "lambda", "POST", [_, "functions", name, "invocations"]:
            return "lambda:InvokeFunction", arn(service, f"function:{name}")
        case "cloudformation", _, _:
            form = parse_qs(body.decode())
            return f"cloudformation:{form['Action'][0]}", arn(service, f"stack/{form['StackName'][0]}/id")
    return f"{service}:unknown", request.full_path


def _error(service, status, code):
    if service in ("s3", "cloudformation"):
        error = f"<Error><Code>{code}</Code><Message>{code}</Message></Error>"
        return Response(error if service == "s3" else f"<ErrorResponse>{error}</ErrorResponse>", status)
    return Response(json.dumps({"__type": code, "message": code}), status, {"x-amzn-ErrorType": code})
