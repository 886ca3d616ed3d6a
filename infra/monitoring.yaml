AWSTemplateFormatVersion: "2010-09-09"
Description: Masdar's alarms and dashboard

Parameters:
  Service: {Type: String, Description: "The main stack's name, which is also the API's"}
  Email: {Type: String}
  Monitors: {Type: String}
  ApiFunction: {Type: String}
  DatabaseInstance: {Type: String}
  DeadLetterQueue: {Type: String}

Conditions:
  HasDashboard: !Equals [!Ref Monitors, full]
  HasEmail: !Not [!Equals [!Ref Email, ""]]

Resources:
  Topic:
    Type: AWS::SNS::Topic

  Subscription:
    Type: AWS::SNS::Subscription
    Condition: HasEmail
    Properties: {TopicArn: !Ref Topic, Protocol: email, Endpoint: !Ref Email}

  GatewayErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The gateway is answering 5xx. Look for crashes and timeouts in the request log.
      Namespace: AWS/ApiGateway
      MetricName: 5XXError
      Dimensions: [{Name: ApiName, Value: !Ref Service}]
      Statistic: Sum
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  SlowAnswers:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: One request in twenty takes over 5 s. Look at the database's load.
      Namespace: AWS/ApiGateway
      MetricName: Latency
      Dimensions: [{Name: ApiName, Value: !Ref Service}]
      ExtendedStatistic: p95
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5000
      Period: 300
      EvaluationPeriods: 3
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  Throttles:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Requests are being turned away. Raise ApiConcurrency, or the account's Lambda quota.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{Name: FunctionName, Value: !Ref ApiFunction}]
      Statistic: Sum
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  Faults:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Calls are failing. The database is down or empty, or the request log shows a bug.
      Namespace: Masdar
      MetricName: Faults
      Dimensions: [{Name: service, Value: !Ref Service}]
      Statistic: Sum
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  DegradedAnswers:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Searches are answered from words alone. Check Gemini's key and quota.
      Namespace: Masdar
      MetricName: DegradedAnswers
      Dimensions: [{Name: service, Value: !Ref Service}]
      Statistic: Sum
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      Period: 300
      EvaluationPeriods: 2
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  TableFailures:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB is not answering, so calls go uncounted and uncached.
      Namespace: Masdar
      MetricName: TableFailures
      Dimensions: [{Name: service, Value: !Ref Service}]
      Statistic: Sum
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  ModelFailures:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The model function is failing or slow, so reworded English goes unconfirmed. The request log says why.
      Namespace: Masdar
      MetricName: ModelFailures
      Dimensions: [{Name: service, Value: !Ref Service}]
      Statistic: Sum
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5 # One check may meet four slow starts at once.
      Period: 900
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  DeadLetters:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A bundle could not be loaded. Run masdar publish to see why, then purge the queue.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !Ref DeadLetterQueue}]
      Statistic: Maximum
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  DatabaseBusy:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The database is short of CPU. Raise DatabaseClass or turn on ReadReplica.
      Namespace: AWS/RDS
      MetricName: CPUUtilization
      Dimensions: [{Name: DBInstanceIdentifier, Value: !Ref DatabaseInstance}]
      Statistic: Average
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 85
      Period: 300
      EvaluationPeriods: 3
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  DatabaseFull:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The database has under 2 GiB free. Raise DatabaseStorage or, if it was restored, DatabaseStorageLimit.
      Namespace: AWS/RDS
      MetricName: FreeStorageSpace
      Dimensions: [{Name: DBInstanceIdentifier, Value: !Ref DatabaseInstance}]
      Statistic: Minimum
      ComparisonOperator: LessThanThreshold
      Threshold: 2147483648
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Condition: HasDashboard
    Properties:
      DashboardName: !Sub ${Service}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Requests", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
            ["AWS/ApiGateway", "Count", "ApiName", "${Service}"],
            ["AWS/ApiGateway", "4XXError", "ApiName", "${Service}"],
            ["AWS/ApiGateway", "5XXError", "ApiName", "${Service}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Latency by tool, p95", "region": "${AWS::Region}", "stat": "p95", "period": 300, "metrics": [
            [{"id": "tools", "expression": "SEARCH('{Masdar,service,tool} MetricName=\"Latency\" service=\"${Service}\"', 'p95', 300)"}]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Refusals and faults", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
            ["Masdar", "Refusals", "service", "${Service}"],
            ["Masdar", "ToolErrors", "service", "${Service}"],
            ["Masdar", "DegradedAnswers", "service", "${Service}"],
            ["Masdar", "Faults", "service", "${Service}"],
            ["Masdar", "ModelFailures", "service", "${Service}"],
            ["Masdar", "TableFailures", "service", "${Service}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Query vectors", "region": "${AWS::Region}", "stat": "Sum", "period": 300, "metrics": [
            ["Masdar", "MemoryCacheHits", "service", "${Service}"],
            ["Masdar", "SharedCacheHits", "service", "${Service}"],
            ["Masdar", "CacheMisses", "service", "${Service}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Concurrency and connections", "region": "${AWS::Region}", "stat": "Maximum", "period": 300, "metrics": [
            ["AWS/Lambda", "ConcurrentExecutions", "FunctionName", "${ApiFunction}"],
            ["AWS/RDS", "DatabaseConnections", "DBInstanceIdentifier", "${DatabaseInstance}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Database CPU", "region": "${AWS::Region}", "stat": "Average", "period": 300, "metrics": [
            ["AWS/RDS", "CPUUtilization", "DBInstanceIdentifier", "${DatabaseInstance}"]]}}
        ]}

Outputs:
  Topic:
    Value: !Ref Topic
  Dashboard:
    Condition: HasDashboard
    Value: !Ref Dashboard
