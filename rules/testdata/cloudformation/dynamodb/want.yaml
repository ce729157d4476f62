AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  DynamodbTableCartsTXAKFTVIBK:
    Type: AWS::DynamoDB::Table
    Properties:
      AttributeDefinitions:
        - AttributeName: id
          AttributeType: S
        - AttributeName: owner
          AttributeType: S
      BillingMode: PAY_PER_REQUEST
      GlobalSecondaryIndexes:
        - IndexName: by-owner
          KeySchema:
            - AttributeName: owner
              KeyType: HASH
          OnDemandThroughput:
            MaxReadRequestUnits: 20000
            MaxWriteRequestUnits: 5000
          Projection:
            ProjectionType: ALL
          WarmThroughput:
            ReadUnitsPerSecond: 12000
            WriteUnitsPerSecond: 4000
      ImportSourceSpecification:
        InputCompressionType: GZIP
        InputFormat: CSV
        InputFormatOptions:
          Csv:
            Delimiter: ","
            HeaderList:
              - id
              - owner
        S3BucketSource:
          S3Bucket: exports
          S3BucketOwner: "111122223333"
          S3KeyPrefix: carts/
      KeySchema:
        - AttributeName: id
          KeyType: HASH
      OnDemandThroughput:
        MaxReadRequestUnits: 20000
        MaxWriteRequestUnits: 5000
      SSESpecification:
        SSEEnabled: false
      TableName: carts
      WarmThroughput:
        ReadUnitsPerSecond: 12000
        WriteUnitsPerSecond: 4000
  DynamodbTableOrdersSJIOFIAAWL:
    Type: AWS::DynamoDB::Table
    Properties:
      AttributeDefinitions:
        - AttributeName: customer
          AttributeType: S
        - AttributeName: order
          AttributeType: S
        - AttributeName: status
          AttributeType: S
      BillingMode: PROVISIONED
      ContributorInsightsSpecification:
        Enabled: true
        Mode: THROTTLED_KEYS
      DeletionProtectionEnabled: true
      GlobalSecondaryIndexes:
        - IndexName: by-status
          KeySchema:
            - AttributeName: status
              KeyType: HASH
            - AttributeName: order
              KeyType: RANGE
          Projection:
            NonKeyAttributes:
              - total
            ProjectionType: INCLUDE
          ProvisionedThroughput:
            ReadCapacityUnits: 1
            WriteCapacityUnits: 1
      KeySchema:
        - AttributeName: customer
          KeyType: HASH
        - AttributeName: order
          KeyType: RANGE
      KinesisStreamSpecification:
        ApproximateCreationDateTimePrecision: MICROSECOND
        StreamArn: arn:aws:kinesis:eu-west-1:111122223333:stream/changes
      LocalSecondaryIndexes:
        - IndexName: own-status
          KeySchema:
            - AttributeName: customer
              KeyType: HASH
            - AttributeName: status
              KeyType: RANGE
          Projection:
            NonKeyAttributes:
              - total
            ProjectionType: INCLUDE
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
        RecoveryPeriodInDays: 7
      ProvisionedThroughput:
        ReadCapacityUnits: 5
        WriteCapacityUnits: 2
      ResourcePolicy:
        PolicyDocument:
          Statement:
            - Action: dynamodb:GetItem
              Effect: Allow
              Principal:
                AWS: "111122223333"
              Resource:
                Fn::Sub: arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/orders
          Version: "2012-10-17"
      SSESpecification:
        KMSMasterKeyId: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        SSEEnabled: true
        SSEType: KMS
      StreamSpecification:
        StreamViewType: NEW_IMAGE
      TableClass: STANDARD
      TableName: orders
      Tags:
        - Key: Team
          Value: data
      TimeToLiveSpecification:
        AttributeName: expires
        Enabled: true
  DynamodbTableUsersGWCYWYKYRE:
    Type: AWS::DynamoDB::GlobalTable
    Properties:
      AttributeDefinitions:
        - AttributeName: id
          AttributeType: S
        - AttributeName: mail
          AttributeType: S
      BillingMode: PAY_PER_REQUEST
      GlobalSecondaryIndexes:
        - IndexName: by-mail
          KeySchema:
            - AttributeName: mail
              KeyType: HASH
          Projection:
            ProjectionType: KEYS_ONLY
      KeySchema:
        - AttributeName: id
          KeyType: HASH
      Replicas:
        - DeletionProtectionEnabled: true
          PointInTimeRecoverySpecification:
            PointInTimeRecoveryEnabled: true
          Region:
            Ref: AWS::Region
          Tags:
            - Key: Team
              Value: data
        - PointInTimeRecoverySpecification:
            PointInTimeRecoveryEnabled: true
          Region: us-west-2
          Tags:
            - Key: Team
              Value: data
        - Region: eu-north-1
      SSESpecification:
        SSEEnabled: true
        SSEType: KMS
      StreamSpecification:
        StreamViewType: NEW_AND_OLD_IMAGES
      TableName: users
Outputs:
  NoStream:
    Value: ""
  StreamLabel:
    Value:
      Fn::Select:
        - 3
        - Fn::Split:
            - /
            - Fn::GetAtt:
                - DynamodbTableOrdersSJIOFIAAWL
                - StreamArn
