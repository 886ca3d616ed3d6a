AWSTemplateFormatVersion: "2010-09-09"
Description: Masdar's Postgres, and the passwords of its three roles

Parameters:
  Subnets: {Type: CommaDelimitedList}
  SecurityGroup: {Type: AWS::EC2::SecurityGroup::Id}
  InstanceClass: {Type: String}
  Storage: {Type: String}
  StorageLimit: {Type: Number}
  BackupDays: {Type: Number}
  MultiAZ: {Type: String, AllowedValues: ["true", "false"]}
  ReadReplica: {Type: String, AllowedValues: ["true", "false"]}
  Snapshot: {Type: String}

Conditions:
  HasReplica: !Equals [!Ref ReadReplica, "true"]
  Grows: !Not [!Equals [!Ref StorageLimit, "0"]]
  IsRestored: !Not [!Equals [!Ref Snapshot, ""]]

Resources:
  # Not ManageMasterUserPassword: RDS makes no read replica of an instance that uses it.
  AdminSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: The master user, for deployments
      GenerateSecretString:
        SecretStringTemplate: '{"username": "masdar_admin"}'
        GenerateStringKey: password
        ExcludePunctuation: true

  OwnerSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: The role that owns the tables, for the loader
      GenerateSecretString:
        SecretStringTemplate: '{"username": "masdar_owner"}'
        GenerateStringKey: password
        ExcludePunctuation: true

  ReaderSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: The read-only role, for requests
      GenerateSecretString:
        SecretStringTemplate: '{"username": "masdar_reader"}'
        GenerateStringKey: password
        ExcludePunctuation: true

  SubnetGroup:
    Type: AWS::RDS::DBSubnetGroup
    Properties:
      DBSubnetGroupDescription: Masdar
      SubnetIds: !Ref Subnets

  Settings:
    Type: AWS::RDS::DBParameterGroup
    Properties:
      Description: Masdar
      Family: postgres18
      Parameters:
        rds.force_ssl: "1"
        log_min_error_statement: panic # A statement that fails may hold a caller's text.
        hot_standby_feedback: "1" # A load must not cancel searches on the replica.
        jit: "0"
        max_parallel_workers_per_gather: "0"
        random_page_cost: "1.1"
        work_mem: "32768"

  Primary:
    Type: AWS::RDS::DBInstance
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      Engine: postgres
      EngineVersion: "18"
      DBInstanceClass: !Ref InstanceClass
      DBSnapshotIdentifier: !If [IsRestored, !Ref Snapshot, !Ref AWS::NoValue]
      DBName: !If [IsRestored, !Ref AWS::NoValue, masdar]
      MasterUsername: !If [IsRestored, !Ref AWS::NoValue, masdar_admin]
      MasterUserPassword: !Sub "{{resolve:secretsmanager:${AdminSecret}:SecretString:password}}"
      StorageEncrypted: !If [IsRestored, !Ref AWS::NoValue, true] # A snapshot brings its own key.
      StorageType: gp3
      AllocatedStorage: !If [IsRestored, !Ref AWS::NoValue, !Ref Storage] # A snapshot may have outgrown it.
      MaxAllocatedStorage: !If [Grows, !Ref StorageLimit, !Ref AWS::NoValue]
      MultiAZ: !Ref MultiAZ
      BackupRetentionPeriod: !Ref BackupDays
      DeleteAutomatedBackups: false
      CopyTagsToSnapshot: true
      AutoMinorVersionUpgrade: true
      CACertificateIdentifier: rds-ca-rsa2048-g1
      PubliclyAccessible: false
      DBSubnetGroupName: !Ref SubnetGroup
      DBParameterGroupName: !Ref Settings
      VPCSecurityGroups: [!Ref SecurityGroup]

  Replica:
    Type: AWS::RDS::DBInstance
    Condition: HasReplica
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      SourceDBInstanceIdentifier: !Ref Primary
      Engine: postgres
      DBInstanceClass: !Ref InstanceClass
      StorageType: gp3
      MaxAllocatedStorage: !If [Grows, !Ref StorageLimit, !Ref AWS::NoValue]
      CACertificateIdentifier: rds-ca-rsa2048-g1
      PubliclyAccessible: false
      VPCSecurityGroups: [!Ref SecurityGroup]

Outputs:
  Instance:
    Value: !Ref Primary
  Host:
    Value: !GetAtt Primary.Endpoint.Address
  ReplicaHost:
    Value: !If [HasReplica, !GetAtt Replica.Endpoint.Address, none]
  NameAndOptions:
    Description: What follows the hosts in a connection URL
    Value: masdar?sslmode=verify-full&sslrootcert=/opt/python/masdar/aws/rds-roots.pem&load_balance_hosts=random
  AdminSecret:
    Value: !Ref AdminSecret
  OwnerSecret:
    Value: !Ref OwnerSecret
  ReaderSecret:
    Value: !Ref ReaderSecret
