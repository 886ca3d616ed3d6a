AWSTemplateFormatVersion: "2010-09-09"
Description: A daily call to each function in the VPC. Lambda takes one out after 14 idle days, and its next call fails.

Parameters:
  Api: {Type: String}
  Loader: {Type: String}
  Migrate: {Type: String}

Resources:
  Daily:
    Type: AWS::Events::Rule
    Properties:
      ScheduleExpression: rate(1 day)
      Targets:
        - {Id: api, Arn: !Ref Api, Input: '{"action": "wake"}'}
        - {Id: loader, Arn: !Ref Loader, Input: '{"action": "wake"}'}
        - {Id: migrate, Arn: !Ref Migrate, Input: '{"action": "wake"}'}

  WakesApi:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Api
      Principal: events.amazonaws.com
      SourceArn: !GetAtt Daily.Arn

  WakesLoader:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Loader
      Principal: events.amazonaws.com
      SourceArn: !GetAtt Daily.Arn

  WakesMigrate:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Migrate
      Principal: events.amazonaws.com
      SourceArn: !GetAtt Daily.Arn
