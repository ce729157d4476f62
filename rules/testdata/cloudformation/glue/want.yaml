AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  GlueCatalogDatabaseFederatedISYXNBRWGJ:
    Type: AWS::Glue::Database
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      DatabaseInput:
        FederatedDatabase:
          ConnectionName: aws:redshift
          Identifier: share
        Name: federated
  GlueCatalogDatabaseLinkTPENXCMOQU:
    Type: AWS::Glue::Database
    Properties:
      CatalogId: "111122223333"
      DatabaseInput:
        Name: link
        TargetDatabase:
          CatalogId: "444455556666"
          DatabaseName: shared
          Region: eu-north-1
  GlueCatalogDatabaseMainIOTGSGTMXD:
    Type: AWS::Glue::Database
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      DatabaseInput:
        CreateTableDefaultPermissions:
          - Permissions:
              - SELECT
            Principal:
              DataLakePrincipalIdentifier: IAM_ALLOWED_PRINCIPALS
        Description: Sales
        LocationUri: s3://lake/sales
        Name: sales
        Parameters:
          owner: data
  GlueCatalogTableIcebergIVYNVASZPF:
    Type: AWS::Glue::Table
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      DatabaseName: sales
      OpenTableFormatInput:
        IcebergInput:
          MetadataOperation: CREATE
          Version: "2"
      TableInput:
        Name: events
        StorageDescriptor:
          SchemaReference:
            SchemaId:
              SchemaArn: arn:aws:glue:eu-west-1:111122223333:schema/main/events
            SchemaVersionId: "1234abcd-12ab-34cd-56ef-1234567890ab"
            SchemaVersionNumber: 1
  GlueCatalogTableLinkGILZICKKNU:
    Type: AWS::Glue::Table
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      DatabaseName: sales
      TableInput:
        Name: link
        TargetTable:
          CatalogId: "444455556666"
          DatabaseName: shared
          Name: prices
          Region: eu-north-1
  GlueCatalogTableOrdersRUEKXHLJIL:
    Type: AWS::Glue::Table
    DependsOn:
      - GlueCatalogDatabaseMainIOTGSGTMXD
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      DatabaseName: sales
      TableInput:
        Description: Orders
        Name: orders
        Owner: data
        Parameters:
          EXTERNAL: "TRUE"
        PartitionKeys:
          - Comment: Day
            Name: day
            Type: date
        Retention: 0
        StorageDescriptor:
          BucketColumns:
            - id
          Columns:
            - Comment: Key
              Name: id
              Type: string
          Compressed: false
          InputFormat: org.apache.hadoop.mapred.TextInputFormat
          Location: s3://lake/sales/orders
          NumberOfBuckets: 4
          OutputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          Parameters:
            classification: csv
          SerdeInfo:
            Name: csv
            Parameters:
              separatorChar: ","
            SerializationLibrary: org.apache.hadoop.hive.serde2.OpenCSVSerde
          SkewedInfo:
            SkewedColumnNames:
              - id
            SkewedColumnValueLocationMaps:
              "0": zero
            SkewedColumnValues:
              - "0"
          SortColumns:
            - Column: id
              SortOrder: 1
          StoredAsSubDirectories: false
        TableType: EXTERNAL_TABLE
  GlueCatalogTableViewNIWNNLWSAE:
    Type: AWS::Glue::Table
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      DatabaseName: sales
      TableInput:
        Name: recent
        StorageDescriptor:
          SchemaReference:
            SchemaId:
              RegistryName: main
              SchemaName: orders
            SchemaVersionNumber: 1
        TableType: VIRTUAL_VIEW
        ViewExpandedText: SELECT 1
        ViewOriginalText: SELECT 1
  GlueConnectionNetworkKSWJOTXUML:
    Type: AWS::Glue::Connection
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      ConnectionInput:
        ConnectionType: NETWORK
        Description: Private
        MatchCriteria:
          - private
        Name: network
        PhysicalConnectionRequirements:
          AvailabilityZone: eu-west-1a
          SecurityGroupIdList:
            - sg-0a1b2c3d
          SubnetId: subnet-0a1b2c3d
  GlueConnectionShopAFPMGGNNIC:
    Type: AWS::Glue::Connection
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      ConnectionInput:
        AthenaProperties:
          spill_bucket: spill
        ConnectionProperties:
          JDBC_CONNECTION_URL: jdbc:mysql://db.example.com/shop
          SECRET_ID: shop
        ConnectionType: JDBC
        Name: shop
  GlueCrawlerMainLQOWWZPTPU:
    Type: AWS::Glue::Crawler
    DependsOn:
      - GlueCatalogDatabaseMainIOTGSGTMXD
    Properties:
      Classifiers:
        - csv
      Configuration: '{"Version":1}'
      CrawlerSecurityConfiguration: main
      DatabaseName: sales
      Description: Lake
      LakeFormationConfiguration:
        AccountId: "111122223333"
        UseLakeFormationCredentials: true
      Name: main
      RecrawlPolicy:
        RecrawlBehavior: CRAWL_EVERYTHING
      Role: arn:aws:iam::111122223333:role/service
      Schedule:
        ScheduleExpression: cron(0 1 * * ? *)
      SchemaChangePolicy:
        DeleteBehavior: LOG
        UpdateBehavior: LOG
      TablePrefix: raw_
      Tags:
        Team: data
      Targets:
        CatalogTargets:
          - ConnectionName: network
            DatabaseName: sales
            DlqEventQueueArn: arn:aws:sqs:eu-west-1:111122223333:events
            EventQueueArn: arn:aws:sqs:eu-west-1:111122223333:events
            Tables:
              - orders
        DeltaTargets:
          - ConnectionName: network
            CreateNativeDeltaTable: true
            DeltaTables:
              - s3://lake/delta
            WriteManifest: false
        DynamoDBTargets:
          - Path: orders
            ScanAll: false
            ScanRate: 0.5
        HudiTargets:
          - ConnectionName: network
            Exclusions:
              - tmp/**
            MaximumTraversalDepth: 3
            Paths:
              - s3://lake/hudi
        IcebergTargets:
          - ConnectionName: network
            Exclusions:
              - tmp/**
            MaximumTraversalDepth: 3
            Paths:
              - s3://lake/iceberg
        JdbcTargets:
          - ConnectionName: shop
            EnableAdditionalMetadata:
              - COMMENTS
            Exclusions:
              - tmp
            Path: shop/%
        MongoDBTargets:
          - ConnectionName: docs
            Path: docs/orders
        S3Targets:
          - ConnectionName: network
            DlqEventQueueArn: arn:aws:sqs:eu-west-1:111122223333:events
            EventQueueArn: arn:aws:sqs:eu-west-1:111122223333:events
            Exclusions:
              - tmp/**
            Path: s3://lake/raw
            SampleSize: 10
  GlueJobLoadOJLGXOIHTM:
    Type: AWS::Glue::Job
    DependsOn:
      - GlueConnectionNetworkKSWJOTXUML
    Properties:
      Command:
        Name: glueetl
        PythonVersion: "3"
        ScriptLocation: s3://scripts/load.py
      Connections:
        Connections:
          - network
      DefaultArguments:
        "--enable-metrics": ""
      Description: Load
      ExecutionClass: FLEX
      ExecutionProperty:
        MaxConcurrentRuns: 2
      GlueVersion: "4.0"
      JobMode: SCRIPT
      JobRunQueuingEnabled: true
      MaxRetries: 1
      Name: load
      NonOverridableArguments:
        "--job-language": python
      NotificationProperty:
        NotifyDelayAfter: 10
      NumberOfWorkers: 2
      Role: arn:aws:iam::111122223333:role/service
      SecurityConfiguration:
        Ref: GlueSecurityConfigurationMainDFMMUUDMQK
      Tags:
        Team: data
      Timeout: 60
      WorkerType: G.1X
  GlueJobRayFZMITLWOJO:
    Type: AWS::Glue::Job
    Properties:
      Command:
        Name: glueray
        Runtime: Ray2.4
        ScriptLocation: s3://scripts/ray.py
      Name: ray
      Role: arn:aws:iam::111122223333:role/service
  GlueJobStreamVPXWBJSXPR:
    Type: AWS::Glue::Job
    Properties:
      Command:
        Name: gluestreaming
        ScriptLocation: s3://scripts/stream.py
      MaintenanceWindow: Sun:3
      MaxCapacity: 2
      Name: stream
      Role: arn:aws:iam::111122223333:role/service
  GlueSecurityConfigurationMainDFMMUUDMQK:
    Type: AWS::Glue::SecurityConfiguration
    Properties:
      EncryptionConfiguration:
        CloudWatchEncryption:
          CloudWatchEncryptionMode: SSE-KMS
          KmsKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        JobBookmarksEncryption:
          JobBookmarksEncryptionMode: CSE-KMS
          KmsKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        S3Encryptions:
          - KmsKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
            S3EncryptionMode: SSE-KMS
      Name: main
  GlueTriggerAfterTXLLRXUTOS:
    Type: AWS::Glue::Trigger
    DependsOn:
      - GlueCrawlerMainLQOWWZPTPU
      - GlueJobLoadOJLGXOIHTM
    Properties:
      Actions:
        - CrawlerName: main
      Name: after
      Predicate:
        Conditions:
          - JobName: load
            LogicalOperator: EQUALS
            State: SUCCEEDED
          - CrawlState: SUCCEEDED
            CrawlerName: other
            LogicalOperator: EQUALS
        Logical: ANY
      Type: CONDITIONAL
  GlueTriggerEventYZIMCZJKBL:
    Type: AWS::Glue::Trigger
    Properties:
      Actions:
        - JobName: other
      EventBatchingCondition:
        BatchSize: 10
        BatchWindow: 60
      Name: event
      Type: EVENT
      WorkflowName: other
  GlueTriggerManualLEEDNIYMXW:
    Type: AWS::Glue::Trigger
    Properties:
      Actions:
        - JobName: other
      Name: manual
      Type: ON_DEMAND
  GlueTriggerNightlyACRIPBGGFE:
    Type: AWS::Glue::Trigger
    DependsOn:
      - GlueJobLoadOJLGXOIHTM
      - GlueWorkflowMainKDQBQERFHP
    Properties:
      Actions:
        - Arguments:
            "--full": "no"
          JobName: load
          NotificationProperty:
            NotifyDelayAfter: 5
          SecurityConfiguration: main
          Timeout: 30
      Description: Start
      Name: nightly
      Schedule: cron(0 2 * * ? *)
      StartOnCreation: true
      Tags:
        Team: data
      Type: SCHEDULED
      WorkflowName: nightly
  GlueWorkflowMainKDQBQERFHP:
    Type: AWS::Glue::Workflow
    Properties:
      DefaultRunProperties:
        stage: live
      Description: Nightly
      MaxConcurrentRuns: 1
      Name: nightly
      Tags:
        Team: data
Outputs:
  Table:
    Value:
      Fn::Sub: ${AWS::AccountId}:sales:orders
