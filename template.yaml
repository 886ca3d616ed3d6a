AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Masdar, an MCP server for the Quran, the hadith and the classical Arabic library

Metadata:
  cfn-lint:
    config:
      ignore_checks: [W3002] # `sam deploy` uploads the nested templates.

Parameters:
  GeminiApiKey:
    Type: String
    NoEcho: true
    Default: none # The guided prompt takes no blank for a hidden value.
    MinLength: 1
    Description: A Gemini API key, or "none" to search by words alone
  AlarmEmail:
    Type: String
    Default: ""
    AllowedPattern: ^$|^\S+@\S+$
    Description: Where alarms are sent
  CallsPerMinute:
    Type: Number
    Default: 10
    MinValue: 1
    Description: Calls a minute from one address without a key
  SharedRanges:
    Type: String
    Default: 160.79.104.0/21=300
    Description: Larger limits for addresses that many people share. The default is claude.ai's
  Refusals:
    Type: String
    Default: status
    AllowedValues: [status, result]
    Description: How a tool call over the limit is refused. "status" is HTTP 429; "result" is an error that the model reads
  AnonymousRequestsPerSecond:
    Type: Number
    Default: 20
    MinValue: 1
    Description: The ceiling for all requests without a key, together
  ApiConcurrency:
    Type: Number
    Default: 0
    MinValue: 0
    Description: Requests served at once, or 0 for no cap. The account's Lambda quota must be 100 more than this
  FunctionMemory:
    Type: String
    Default: full
    AllowedValues: [full, "512"]
    Description: Give 512 if the account allows a function no more megabytes than that
  Egress:
    Type: String
    Default: nat
    AllowedValues: [nat, ipv6]
    Description: How functions reach Gemini and AWS. A NAT gateway costs about $37 a month, and IPv6 nothing
  Monitors:
    Type: String
    Default: full
    AllowedValues: [full, alarms]
    Description: Give "alarms" to do without the dashboard, the traces and each tool's latency
  DatabaseClass:
    Type: String
    Default: db.t4g.medium
    AllowedPattern: ^db\.[a-z0-9-]+\.[a-z0-9]+$
    Description: The RDS instance class
  DatabaseStorage:
    Type: Number
    Default: 20
    MinValue: 20
    MaxValue: 900
    Description: GiB to begin with. It grows by itself, to DatabaseStorageLimit
  DatabaseStorageLimit:
    Type: Number
    Default: 1000
    MinValue: 0
    Description: The GiB to which it may grow, or 0 for no growth
  BackupDays:
    Type: Number
    Default: 7
    MinValue: 1
    MaxValue: 35
    Description: How long the database's daily backups are kept. An account on the Free plan may have 1
  MultiAZ:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: A standby database and a second NAT gateway in another zone
  DatabaseProxy:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Pool connections in RDS Proxy
  ReadReplica:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Share the requests with a read replica
  DatabaseSnapshot:
    Type: String
    Default: ""
    Description: A snapshot of an earlier stack's database to start from. Changing it replaces the database
  SnapStart:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Start the api function from a snapshot
  FloodLimit:
    Type: Number
    Default: 0
    MinValue: 0
    Description: Requests in five minutes, 10 or more, past which WAF blocks an address. 0 for no WAF
  DomainName:
    Type: String
    Default: ""
    Description: A custom domain, such as masdar.example.org
  CertificateArn:
    Type: String
    Default: ""
    Description: Its ACM certificate, in this region
  HostedZoneId:
    Type: String
    Default: ""
    Description: Its Route 53 zone. Leave blank to make the DNS record yourself
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365]
    Description: How long logs are kept

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs a CertificateArn.

Conditions:
  HasGemini: !Not [!Equals [!Ref GeminiApiKey, none]]
  HasProxy: !Equals [!Ref DatabaseProxy, "true"]
  HasReplica: !Equals [!Ref ReadReplica, "true"]
  HasSnapStart: !Equals [!Ref SnapStart, "true"]
  HasFirewall: !Not [!Equals [!Ref FloodLimit, "0"]]
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  ReservesConcurrency: !Not [!Equals [!Ref ApiConcurrency, "0"]]
  IsCapped: !Equals [!Ref FunctionMemory, "512"]
  UsesIpv6: !Equals [!Ref Egress, ipv6]
  HasAllMonitors: !Equals [!Ref Monitors, full]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [x86_64]
    Handler: app.handler
    Environment:
      Variables:
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName
        MASDAR_EGRESS: !Ref Egress

Resources:
  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-core
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  # The model's libraries do not fit beside the core layer's.
  ModelLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-model
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  # The database

  Network:
    Type: AWS::CloudFormation::Stack
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: infra/network.yaml
      Parameters:
        MultiAZ: !Ref MultiAZ
        Egress: !Ref Egress

  Database:
    Type: AWS::CloudFormation::Stack
    DependsOn: ModelFunction # No API tells an account's cap on memory. This meets it before the long wait.
    DeletionPolicy: Delete # The instance inside leaves a snapshot.
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: infra/database.yaml
      Parameters:
        Subnets: !GetAtt Network.Outputs.DatabaseSubnets
        SecurityGroup: !GetAtt Network.Outputs.DatabaseSecurityGroup
        InstanceClass: !Ref DatabaseClass
        Storage: !Ref DatabaseStorage
        StorageLimit: !Ref DatabaseStorageLimit
        BackupDays: !Ref BackupDays
        MultiAZ: !Ref MultiAZ
        ReadReplica: !Ref ReadReplica
        Snapshot: !Ref DatabaseSnapshot

  MigrateFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/migrate
      Layers: [!Ref CoreLayer]
      Description: Sets up the database's roles and schema during a deployment
      MemorySize: !If [IsCapped, 512, 3008] # It may have to index a corpus again.
      Timeout: 900
      LoggingConfig: {LogGroup: !Ref DataLogs}
      VpcConfig:
        SubnetIds: !Split [",", !GetAtt Network.Outputs.FunctionSubnets]
        SecurityGroupIds: [!GetAtt Network.Outputs.FunctionSecurityGroup]
        Ipv6AllowedForDualStack: !If [UsesIpv6, true, false]
      Environment:
        Variables:
          MASDAR_DATABASE_URL: !Sub postgresql://${Database.Outputs.Host}/${Database.Outputs.NameAndOptions}
          MASDAR_DATABASE_SECRET: !GetAtt Database.Outputs.AdminSecret
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource:
                - !GetAtt Database.Outputs.AdminSecret
                - !GetAtt Database.Outputs.OwnerSecret
                - !GetAtt Database.Outputs.ReaderSecret

  Migration:
    Type: Custom::Migration
    Properties:
      ServiceToken: !GetAtt MigrateFunction.Arn
      ServiceTimeout: 1000
      OwnerSecret: !GetAtt Database.Outputs.OwnerSecret
      ReaderSecret: !GetAtt Database.Outputs.ReaderSecret
      # Requests that may each hold a connection to Postgres itself. The deployment fails if they cannot.
      DirectConcurrency: !If [HasReplica, !Ref ApiConcurrency, !If [HasProxy, 0, !Ref ApiConcurrency]]
      CallsPerMinute: !Ref CallsPerMinute
      SharedRanges: !Ref SharedRanges
      # A change in any of these runs it again, and so gives a new Release. Whatever ApiFunction depends on
      # belongs here.
      Watched:
        - !Ref CoreLayer
        - !GetAtt Database.Outputs.Host
        - !Ref DatabaseClass
        - !Ref DatabaseProxy
        - !Ref ReadReplica
        - !Ref SnapStart
        - !Ref Refusals
        - !Ref FunctionMemory
        - !Ref Egress
        - !Ref Monitors
        - !If [HasGemini, gemini, words]

  Proxy:
    Type: AWS::CloudFormation::Stack
    Condition: HasProxy
    DependsOn: Migration # A proxy's target is not ready until the proxy can log in to it.
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: infra/proxy.yaml
      Parameters:
        Subnets: !GetAtt Network.Outputs.DatabaseSubnets
        SecurityGroup: !GetAtt Network.Outputs.DatabaseSecurityGroup
        Instance: !GetAtt Database.Outputs.Instance
        ReaderSecret: !GetAtt Database.Outputs.ReaderSecret

  # Requests

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: id, AttributeType: S}]
      KeySchema: [{AttributeName: id, KeyType: HASH}]
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}

  GeminiSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: Masdar's Gemini API key
      SecretString: !Ref GeminiApiKey

  ApiFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
      ContextPath: functions
      cfn-lint: {config: {ignore_checks: [W2530]}} # ApiVersion publishes the snapshot.
    Properties:
      CodeUri: functions/api
      Layers: [!Ref CoreLayer]
      Description: Answers MCP, REST and the web page
      MemorySize: !If [IsCapped, 512, 1769] # 1,769 is one whole vCPU.
      Timeout: 25
      Tracing: !If [HasAllMonitors, Active, PassThrough]
      ReservedConcurrentExecutions: !If [ReservesConcurrency, !Ref ApiConcurrency, !Ref AWS::NoValue]
      SnapStart:
        ApplyOn: !If [HasSnapStart, PublishedVersions, None]
      LoggingConfig: {LogGroup: !Ref RequestLogs}
      VpcConfig:
        SubnetIds: !Split [",", !GetAtt Network.Outputs.FunctionSubnets]
        SecurityGroupIds: [!GetAtt Network.Outputs.FunctionSecurityGroup]
        Ipv6AllowedForDualStack: !If [UsesIpv6, true, false]
      Environment:
        Variables:
          MASDAR_RELEASE: !GetAtt Migration.Release # New code waits for its schema.
          MASDAR_DATABASE_URL: !Sub
            - postgresql://${Primary}${Replica}/${Database.Outputs.NameAndOptions}
            - Primary: !If [HasProxy, !GetAtt Proxy.Outputs.Host, !GetAtt Database.Outputs.Host]
              Replica: !If [HasReplica, !Sub ",${Database.Outputs.ReplicaHost}", ""]
          MASDAR_DATABASE_SECRET: !GetAtt Database.Outputs.ReaderSecret
          MASDAR_DATABASE_PROXY: !Ref DatabaseProxy
          MASDAR_TABLE: !Ref Table
          MASDAR_MODEL_FUNCTION: !If [IsCapped, "", !Ref ModelFunction] # The model does not fit in 512 MB.
          MASDAR_GEMINI_SECRET: !If [HasGemini, !Ref GeminiSecret, ""]
          MASDAR_CALLS_PER_MINUTE: !Ref CallsPerMinute
          MASDAR_SHARED_RANGES: !Ref SharedRanges
          MASDAR_REFUSALS: !Ref Refusals
          MASDAR_MONITORING: !Ref Monitors
          OPENBLAS_NUM_THREADS: "1" # Lambda shows two cores and gives the time of one.
          GEMINI_API_KEY: "" # `sam local` sets only the variables that are named here.
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:UpdateItem]
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: [!GetAtt Database.Outputs.ReaderSecret, !Ref GeminiSecret]
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: !GetAtt ModelFunction.Arn

  # Only a check of a reworded English quotation waits for it.
  ModelFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/model
      Layers: [!Ref ModelLayer]
      Description: Runs the entailment model, which it reads from the bucket
      MemorySize: !If [IsCapped, 512, 1769]
      Timeout: 60 # A slow start should finish, and serve the next caller.
      LoggingConfig: {LogGroup: !Ref RequestLogs}
      Environment:
        Variables:
          MASDAR_BUCKET: !GetAtt Bundles.Outputs.Bucket
          OPENBLAS_NUM_THREADS: "1"
      Policies:
        - Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource: !Sub ${Bundles.Outputs.BucketArn}/models/*
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !GetAtt Bundles.Outputs.BucketArn

  # Not AutoPublishAlias, which publishes nothing when only a parameter's value has changed.
  ApiVersion:
    Type: AWS::Lambda::Version
    Condition: HasSnapStart
    Properties:
      FunctionName: !Ref ApiFunction
      Description: !GetAtt Migration.Release

  ApiAlias:
    Type: AWS::Lambda::Alias
    Properties:
      Name: live
      FunctionName: !Ref ApiFunction
      FunctionVersion: !If [HasSnapStart, !GetAtt ApiVersion.Version, $LATEST]

  AuthorizerFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/authorizer
      Layers: [!Ref CoreLayer]
      Description: Chooses the usage plan for each request
      MemorySize: 256
      Timeout: 3
      LoggingConfig: {LogGroup: !Ref RequestLogs}

  Gateway:
    Type: AWS::Serverless::Api
    DependsOn: ApiAlias
    Properties:
      Name: !Ref AWS::StackName
      StageName: live
      OpenApiVersion: 3.0.1 # Without it SAM adds a second stage.
      EndpointConfiguration: {Type: REGIONAL}
      # No tracing and no execution log here: either could record a key or a query from the URL.
      MethodSettings:
        # A preflight carries no key, so no plan limits it.
        - {ResourcePath: "/~1{proxy+}", HttpMethod: OPTIONS, ThrottlingRateLimit: 20, ThrottlingBurstLimit: 40}
      DefinitionBody:
        openapi: 3.0.1
        info: {title: !Ref AWS::StackName, version: "1"}
        x-amazon-apigateway-api-key-source: AUTHORIZER
        x-amazon-apigateway-binary-media-types: ["*/*"] # Browsers ask for fonts as */*.
        paths:
          /:
            x-amazon-apigateway-any-method:
              security: [{plan: []}, {api_key: []}] # API Gateway requires both.
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${ApiFunction.Arn}:live/invocations
          /{proxy+}:
            parameters: [{name: proxy, in: path, required: true, schema: {type: string}}]
            x-amazon-apigateway-any-method:
              security: [{plan: []}, {api_key: []}] # API Gateway requires both.
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${ApiFunction.Arn}:live/invocations
            options:
              responses: {}
              x-amazon-apigateway-integration:
                type: aws_proxy
                httpMethod: POST
                uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${ApiFunction.Arn}:live/invocations
        components:
          securitySchemes:
            api_key: {type: apiKey, name: x-api-key, in: header}
            plan:
              type: apiKey
              name: Unused
              in: header
              x-amazon-apigateway-authtype: custom
              x-amazon-apigateway-authorizer:
                type: request
                authorizerResultTtlInSeconds: 0 # With a cache, a request that has no key gets 401.
                authorizerUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${AuthorizerFunction.Arn}/invocations
        # The gateway cannot tell MCP from REST. Each body is a JSON-RPC error, which MCP clients show,
        # with the `message` that REST callers read. A 401 or a 403 would send some clients into OAuth.
        x-amazon-apigateway-gateway-responses:
          ACCESS_DENIED:
            statusCode: 400
            responseParameters:
              gatewayresponse.header.Access-Control-Allow-Origin: "'*'"
            responseTemplates:
              application/json: >-
                {"jsonrpc": "2.0", "id": null,
                "error": {"code": -31001, "message": "That is not a Masdar API key. Send one whole key, or none."},
                "message": "That is not a Masdar API key. Send one whole key, or none."}
          INVALID_API_KEY:
            statusCode: 400
            responseParameters:
              gatewayresponse.header.Access-Control-Allow-Origin: "'*'"
            responseTemplates:
              application/json: >-
                {"jsonrpc": "2.0", "id": null,
                "error": {"code": -31001, "message": "That API key is unknown, revoked, or too new to work yet. Masdar also answers without a key."},
                "message": "That API key is unknown, revoked, or too new to work yet. Masdar also answers without a key."}
          THROTTLED:
            statusCode: 429
            responseParameters:
              gatewayresponse.header.Access-Control-Allow-Origin: "'*'"
              gatewayresponse.header.Access-Control-Expose-Headers: "'Retry-After'"
              gatewayresponse.header.Retry-After: "'2'"
            responseTemplates:
              application/json: >-
                {"jsonrpc": "2.0", "id": null,
                "error": {"code": -32004, "message": "Too many requests for this usage plan. Try again in 2 s."},
                "message": "Too many requests for this usage plan. Try again in 2 s.", "retryAfter": 2}
          WAF_FILTERED:
            statusCode: 429
            responseParameters:
              gatewayresponse.header.Access-Control-Allow-Origin: "'*'"
              gatewayresponse.header.Access-Control-Expose-Headers: "'Retry-After'"
              gatewayresponse.header.Retry-After: "'300'"
            responseTemplates:
              application/json: >-
                {"jsonrpc": "2.0", "id": null,
                "error": {"code": -32004, "message": "Too many requests from this address. Try again in 300 s."},
                "message": "Too many requests from this address. Try again in 300 s.", "retryAfter": 300}
          MISSING_AUTHENTICATION_TOKEN: # an unknown route; its usual 403 sends some clients into OAuth
            statusCode: 404
            responseParameters:
              gatewayresponse.header.Access-Control-Allow-Origin: "'*'"
            responseTemplates:
              application/json: '{"error": "not_found", "message": "No such route."}'
          DEFAULT_4XX:
            responseParameters:
              gatewayresponse.header.Access-Control-Allow-Origin: "'*'"
          DEFAULT_5XX:
            responseParameters:
              gatewayresponse.header.Access-Control-Allow-Origin: "'*'"
            responseTemplates:
              application/json: >-
                {"jsonrpc": "2.0", "id": null,
                "error": {"code": -32603, "message": "Masdar is busy or not answering. Try again in a few seconds."},
                "message": "Masdar is busy or not answering. Try again in a few seconds."}

  GatewayCallsApi:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ApiAlias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Gateway}/live/*

  GatewayCallsAuthorizer:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref AuthorizerFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Gateway}/authorizers/*

  # A plan counts every request, and some clients send 14 before their first call: hence the bursts.
  AnonymousPlan:
    Type: AWS::ApiGateway::UsagePlan
    Properties:
      UsagePlanName: !Sub ${AWS::StackName}-anonymous
      ApiStages: [{ApiId: !Ref Gateway, Stage: !Ref Gateway.Stage}]
      Throttle: {RateLimit: !Ref AnonymousRequestsPerSecond, BurstLimit: 100}

  StandardPlan:
    Type: AWS::ApiGateway::UsagePlan
    DependsOn: AnonymousPlanKey # API Gateway refuses changes that are made at the same time.
    Properties:
      UsagePlanName: !Sub ${AWS::StackName}-standard
      ApiStages: [{ApiId: !Ref Gateway, Stage: !Ref Gateway.Stage}]
      Throttle: {RateLimit: 1, BurstLimit: 30}

  LargePlan:
    Type: AWS::ApiGateway::UsagePlan
    DependsOn: StandardPlan
    Properties:
      UsagePlanName: !Sub ${AWS::StackName}-large
      ApiStages: [{ApiId: !Ref Gateway, Stage: !Ref Gateway.Stage}]
      Throttle: {RateLimit: 10, BurstLimit: 100}

  AnonymousKey:
    Type: AWS::ApiGateway::ApiKey
    Properties:
      Description: Stands for every caller who has no key
      Enabled: true
      Value: !Sub anonymouscaller${Gateway} # as in masdar/aws/authorizer.py

  AnonymousPlanKey:
    Type: AWS::ApiGateway::UsagePlanKey
    Properties:
      KeyId: !Ref AnonymousKey
      KeyType: API_KEY
      UsagePlanId: !Ref AnonymousPlan

  Firewall:
    Type: AWS::CloudFormation::Stack
    Condition: HasFirewall
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: infra/firewall.yaml
      Parameters:
        StageArn: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/restapis/${Gateway}/stages/${Gateway.Stage}
        Limit: !Ref FloodLimit

  Domain:
    Type: AWS::CloudFormation::Stack
    Condition: HasDomain
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: infra/domain.yaml
      Parameters:
        Api: !Ref Gateway
        Stage: !Ref Gateway.Stage
        DomainName: !Ref DomainName
        CertificateArn: !Ref CertificateArn
        HostedZoneId: !Ref HostedZoneId

  # Loading

  Bundles:
    Type: AWS::CloudFormation::Stack
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: infra/bundles.yaml

  LoaderFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: functions}
    Properties:
      CodeUri: functions/loader
      Layers: [!Ref CoreLayer]
      Description: Loads published bundles into the database
      MemorySize: !If [IsCapped, 512, 3008] # Many accounts may ask for no more.
      EphemeralStorage: {Size: 2048}
      Timeout: 900
      LoggingConfig: {LogGroup: !Ref DataLogs}
      VpcConfig:
        SubnetIds: !Split [",", !GetAtt Network.Outputs.FunctionSubnets]
        SecurityGroupIds: [!GetAtt Network.Outputs.FunctionSecurityGroup]
        Ipv6AllowedForDualStack: !If [UsesIpv6, true, false]
      Environment:
        Variables:
          MASDAR_RELEASE: !GetAtt Migration.Release
          MASDAR_DATABASE_URL: !Sub postgresql://${Database.Outputs.Host}/${Database.Outputs.NameAndOptions}
          MASDAR_DATABASE_SECRET: !GetAtt Database.Outputs.OwnerSecret
          MASDAR_QUEUE_URL: !GetAtt Bundles.Outputs.QueueUrl
      Policies:
        - Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource: !Sub ${Bundles.Outputs.BucketArn}/bundles/*
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub ${Bundles.Outputs.BucketArn}/failures/*
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: !GetAtt Database.Outputs.OwnerSecret
            - Effect: Allow
              Action: [sqs:ChangeMessageVisibility, sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage]
              Resource: !GetAtt Bundles.Outputs.QueueArn

  # Not an SQS event of the function, for which SAM would let it read every queue in the account.
  LoaderTrigger:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref LoaderFunction
      EventSourceArn: !GetAtt Bundles.Outputs.QueueArn
      BatchSize: 1
      FunctionResponseTypes: [ReportBatchItemFailures]
      ScalingConfig: {MaximumConcurrency: 2}

  # Operating

  OperatorPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: All that `masdar publish` and `masdar keys` need
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: cloudformation:DescribeStacks
            Resource: !Ref AWS::StackId
          - Effect: Allow
            Action: lambda:InvokeFunction
            Resource: !GetAtt LoaderFunction.Arn
          - Effect: Allow
            Action: s3:PutObject
            Resource:
              - !Sub ${Bundles.Outputs.BucketArn}/bundles/*
              - !Sub ${Bundles.Outputs.BucketArn}/models/*
          - Effect: Allow
            Action: s3:GetObject
            Resource: !Sub ${Bundles.Outputs.BucketArn}/failures/*
          - Effect: Allow
            Action: s3:ListBucket
            Resource: !GetAtt Bundles.Outputs.BucketArn
          - Effect: Allow
            Action: apigateway:POST
            Resource: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/apikeys
          - Effect: Allow
            Action: apigateway:DELETE
            Resource: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/apikeys/*
          - Effect: Allow
            Action: [apigateway:GET, apigateway:POST]
            Resource:
              - !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/usageplans/${StandardPlan}/keys
              - !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}::/usageplans/${LargePlan}/keys

  Waking:
    Type: AWS::CloudFormation::Stack
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: infra/waking.yaml
      Parameters:
        Api: !Ref ApiAlias
        Loader: !GetAtt LoaderFunction.Arn
        Migrate: !GetAtt MigrateFunction.Arn

  RequestLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  DataLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  Monitoring:
    Type: AWS::CloudFormation::Stack
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      TemplateURL: infra/monitoring.yaml
      Parameters:
        Service: !Ref AWS::StackName
        Email: !Ref AlarmEmail
        Monitors: !Ref Monitors
        ApiFunction: !Ref ApiFunction
        DatabaseInstance: !GetAtt Database.Outputs.Instance
        DeadLetterQueue: !GetAtt Bundles.Outputs.DeadLetterQueueName

Outputs:
  McpUrl:
    Description: Give this to an assistant
    Value: !If
      - HasDomain
      - !Sub https://${DomainName}/mcp
      - !Sub https://${Gateway}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live/mcp
  DomainTarget:
    Condition: HasDomain
    Description: What the custom domain's DNS record points to
    Value: !GetAtt Domain.Outputs.Target
  Bucket:
    Value: !GetAtt Bundles.Outputs.Bucket
  Loader:
    Value: !Ref LoaderFunction
  RunsModel:
    Value: !If [IsCapped, "false", "true"]
  StandardPlanId:
    Value: !Ref StandardPlan
  LargePlanId:
    Value: !Ref LargePlan
  OperatorPolicyArn:
    Description: Attach this to whoever publishes data and manages keys
    Value: !Ref OperatorPolicy
  AlarmTopic:
    Value: !GetAtt Monitoring.Outputs.Topic
  DashboardName:
    Condition: HasAllMonitors
    Value: !GetAtt Monitoring.Outputs.Dashboard
