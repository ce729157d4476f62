AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  S3AccessPointInsideTNKVQUCBOQ:
    Type: AWS::S3::AccessPoint
    Properties:
      Bucket:
        Ref: S3BucketMainDQMMLPSURG
      BucketAccountId: "111122223333"
      Name: inside
      Policy:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource: "*"
        Version: "2012-10-17"
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: false
        IgnorePublicAcls: true
        RestrictPublicBuckets: false
      Tags:
        - Key: Team
          Value: data
      VpcConfiguration:
        VpcId: vpc-0a1b2c3d
  S3AccessPointSharedYECPAOLZMF:
    Type: AWS::S3::AccessPoint
    Properties:
      Bucket:
        Ref: S3BucketMainDQMMLPSURG
      Name: shared
      Policy:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource:
              Fn::Sub: arn:${AWS::Partition}:s3:${AWS::Region}:${AWS::AccountId}:accesspoint/shared/object/*
        Version: "2012-10-17"
  S3BucketBareFGAWPGTHGQ:
    Type: AWS::S3::Bucket
    Properties:
      ObjectLockConfiguration:
        ObjectLockEnabled: Enabled
        Rule:
          DefaultRetention:
            Mode: COMPLIANCE
            Years: 1
      ObjectLockEnabled: true
      ReplicationConfiguration:
        Role: arn:aws:iam::111122223333:role/service
        Rules:
          - Destination:
              Bucket: arn:aws:s3:::copy
            Prefix: a/
            Status: Enabled
      WebsiteConfiguration:
        RedirectAllRequestsTo:
          HostName: example.com
          Protocol: https
  S3BucketLogsRARHIQCUEM:
    Type: AWS::S3::Bucket
    Properties:
      AccelerateConfiguration:
        AccelerationStatus: Suspended
      AccessControl: LogDeliveryWrite
      BucketName:
        Fn::Sub:
          - logs-bd3aaa${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      LoggingConfiguration:
        DestinationBucketName:
          Fn::Sub:
            - logs-bd3aaa${Part1}
            - Part1:
                Fn::Select:
                  - 0
                  - Fn::Split:
                      - "-"
                      - Fn::Select:
                          - 2
                          - Fn::Split:
                              - /
                              - Ref: AWS::StackId
        LogFilePrefix: self/
        TargetObjectKeyFormat:
          SimplePrefix: {}
      OwnershipControls:
        Rules:
          - ObjectOwnership: ObjectWriter
      PublicAccessBlockConfiguration:
        BlockPublicAcls: false
        BlockPublicPolicy: false
        IgnorePublicAcls: false
        RestrictPublicBuckets: false
      WebsiteConfiguration:
        IndexDocument: index.html
        RoutingRules:
          - RedirectRule:
              HostName: example.com
  S3BucketMainDQMMLPSURG:
    Type: AWS::S3::Bucket
    Properties:
      AbacStatus: Enabled
      AccelerateConfiguration:
        AccelerationStatus: Enabled
      AnalyticsConfigurations:
        - Id: all
          StorageClassAnalysis: {}
        - Id: some
          Prefix: a/
          StorageClassAnalysis:
            DataExport:
              Destination:
                BucketAccountId: "111122223333"
                BucketArn:
                  Fn::GetAtt:
                    - S3BucketLogsRARHIQCUEM
                    - Arn
                Format: CSV
                Prefix: analytics/
              OutputSchemaVersion: V_1
          TagFilters:
            - Key: Team
              Value: data
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - BlockedEncryptionTypes:
              EncryptionType:
                - SSE-C
            BucketKeyEnabled: true
            ServerSideEncryptionByDefault:
              KMSMasterKeyID: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
              SSEAlgorithm: aws:kms
      BucketName: shop-assets
      BucketNamespace: global
      CorsConfiguration:
        CorsRules:
          - AllowedHeaders:
              - "*"
            AllowedMethods:
              - GET
            AllowedOrigins:
              - https://example.com
            ExposedHeaders:
              - ETag
            Id: web
            MaxAge: 300
      IntelligentTieringConfigurations:
        - Id: cold
          Prefix: a/
          Status: Enabled
          TagFilters:
            - Key: Team
              Value: data
          Tierings:
            - AccessTier: ARCHIVE_ACCESS
              Days: 90
      InventoryConfigurations:
        - Destination:
            BucketAccountId: "111122223333"
            BucketArn:
              Fn::Sub: arn:${AWS::Partition}:s3:::shop-assets
            Format: ORC
            Prefix: inventory/
          Enabled: true
          Id: weekly
          IncludedObjectVersions: All
          OptionalFields:
            - Size
          Prefix: a/
          ScheduleFrequency: Weekly
      LifecycleConfiguration:
        Rules:
          - AbortIncompleteMultipartUpload:
              DaysAfterInitiation: 7
            ExpiredObjectDeleteMarker: true
            Id: all
            NoncurrentVersionExpiration:
              NewerNoncurrentVersions: 2
              NoncurrentDays: 90
            NoncurrentVersionTransitions:
              - NewerNoncurrentVersions: 1
                StorageClass: GLACIER
                TransitionInDays: 30
            Status: Enabled
          - ExpirationDate: "2031-01-01T00:00:00Z"
            Id: dated
            Prefix: old/
            Status: Disabled
            Transitions:
              - StorageClass: GLACIER
                TransitionDate: "2030-01-01T00:00:00Z"
          - Id: and
            ObjectSizeGreaterThan: 10
            ObjectSizeLessThan: 500
            Prefix: tmp/
            Status: Enabled
            TagFilters:
              - Key: Keep
                Value: "no"
            Transitions:
              - StorageClass: STANDARD_IA
                TransitionInDays: 30
          - Id: tag
            Status: Enabled
            TagFilters:
              - Key: Cold
                Value: "yes"
            Transitions:
              - StorageClass: GLACIER
                TransitionInDays: 0
          - ExpirationInDays: 1
            Id: prefix
            Prefix: a/
            Status: Enabled
          - ExpirationInDays: 2
            Id: large
            ObjectSizeGreaterThan: 1000000
            Status: Enabled
          - ExpirationInDays: 3
            Id: small
            ObjectSizeLessThan: 10
            Status: Enabled
        TransitionDefaultMinimumObjectSize: varies_by_storage_class
      LoggingConfiguration:
        DestinationBucketName:
          Ref: S3BucketLogsRARHIQCUEM
        LogFilePrefix: assets/
        TargetObjectKeyFormat:
          PartitionedPrefix:
            PartitionDateSource: EventTime
      MetadataConfiguration:
        InventoryTableConfiguration:
          ConfigurationState: ENABLED
          EncryptionConfiguration:
            KmsKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
            SseAlgorithm: aws:kms
        JournalTableConfiguration:
          EncryptionConfiguration:
            KmsKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
            SseAlgorithm: aws:kms
          RecordExpiration:
            Days: 7
            Expiration: ENABLED
      MetricsConfigurations:
        - Id: all
        - AccessPointArn: arn:aws:s3:eu-west-1:111122223333:accesspoint/other
          Id: some
          Prefix: a/
          TagFilters:
            - Key: Team
              Value: data
      NotificationConfiguration:
        EventBridgeConfiguration:
          EventBridgeEnabled: true
        LambdaConfigurations:
          - Event: s3:ObjectCreated:Put
            Filter:
              S3Key:
                Rules:
                  - Name: prefix
                    Value: in/
                  - Name: suffix
                    Value: ".png"
            Function: arn:aws:lambda:eu-west-1:111122223333:function:resize
          - Event: s3:ObjectCreated:Post
            Filter:
              S3Key:
                Rules:
                  - Name: prefix
                    Value: in/
                  - Name: suffix
                    Value: ".png"
            Function: arn:aws:lambda:eu-west-1:111122223333:function:resize
        QueueConfigurations:
          - Event: s3:ObjectRemoved:*
            Queue: arn:aws:sqs:eu-west-1:111122223333:events
        TopicConfigurations:
          - Event: s3:ObjectRestore:*
            Filter:
              S3Key:
                Rules:
                  - Name: suffix
                    Value: ".zip"
            Topic: arn:aws:sns:eu-west-1:111122223333:alerts
      ObjectLockConfiguration:
        ObjectLockEnabled: Enabled
        Rule:
          DefaultRetention:
            Days: 5
            Mode: GOVERNANCE
      ObjectLockEnabled: true
      OwnershipControls:
        Rules:
          - ObjectOwnership: BucketOwnerEnforced
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      ReplicationConfiguration:
        Role: arn:aws:iam::111122223333:role/service
        Rules:
          - DeleteMarkerReplication:
              Status: Enabled
            Destination:
              AccessControlTranslation:
                Owner: Destination
              Account: "444455556666"
              Bucket: arn:aws:s3:::copy
              EncryptionConfiguration:
                ReplicaKmsKeyID: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
              Metrics:
                EventThreshold:
                  Minutes: 15
                Status: Enabled
              ReplicationTime:
                Status: Enabled
                Time:
                  Minutes: 15
              StorageClass: STANDARD_IA
            Filter:
              Prefix: ""
            Id: all
            Priority: 0
            SourceSelectionCriteria:
              ReplicaModifications:
                Status: Enabled
              SseKmsEncryptedObjects:
                Status: Enabled
            Status: Enabled
          - DeleteMarkerReplication:
              Status: Disabled
            Destination:
              Bucket: arn:aws:s3:::copy
            Filter:
              Prefix: a/
            Priority: 1
            Status: Enabled
          - DeleteMarkerReplication:
              Status: Disabled
            Destination:
              Bucket: arn:aws:s3:::copy
            Filter:
              TagFilter:
                Key: Copy
                Value: "yes"
            Priority: 2
            Status: Enabled
          - DeleteMarkerReplication:
              Status: Disabled
            Destination:
              Bucket: arn:aws:s3:::copy
            Filter:
              And:
                Prefix: b/
                TagFilters:
                  - Key: Copy
                    Value: "yes"
            Priority: 3
            Status: Enabled
      Tags:
        - Key: Team
          Value: data
      VersioningConfiguration:
        Status: Enabled
      WebsiteConfiguration:
        ErrorDocument: "404.html"
        IndexDocument: index.html
        RoutingRules:
          - RedirectRule:
              ReplaceKeyPrefixWith: ""
            RoutingRuleCondition:
              KeyPrefixEquals: docs/
          - RedirectRule:
              HostName: example.com
              HttpRedirectCode: "302"
              Protocol: https
              ReplaceKeyWith: lost.html
            RoutingRuleCondition:
              HttpErrorCodeReturnedEquals: "404"
  S3BucketPolicyFastUDMTBLUULM:
    Type: AWS::S3Express::BucketPolicy
    Properties:
      Bucket: fast--euw1-az1--x-s3
      PolicyDocument:
        Statement:
          - Action: s3express:CreateSession
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource:
              Fn::GetAtt:
                - S3DirectoryBucketFastFXTRXROKZT
                - Arn
        Version: "2012-10-17"
  S3BucketPolicyMainCCNBAXNTWC:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket:
        Ref: S3BucketMainDQMMLPSURG
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource:
              Fn::Sub: ${S3BucketMainDQMMLPSURG.Arn}/*
        Version: "2012-10-17"
  S3DirectoryBucketFastFXTRXROKZT:
    Type: AWS::S3Express::DirectoryBucket
    Properties:
      BucketName: fast--euw1-az1--x-s3
      DataRedundancy: SingleAvailabilityZone
      LocationName: euw1-az1
      Tags:
        - Key: Team
          Value: data
  S3controlObjectLambdaAccessPointPolicyResizeIOICSBBWCC:
    Type: AWS::S3ObjectLambda::AccessPointPolicy
    Properties:
      ObjectLambdaAccessPoint: resize
      PolicyDocument:
        Statement:
          - Action: s3-object-lambda:GetObject
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource:
              Fn::GetAtt:
                - S3controlObjectLambdaAccessPointResizeFSVVOAJOMT
                - Arn
        Version: "2012-10-17"
  S3controlObjectLambdaAccessPointResizeFSVVOAJOMT:
    Type: AWS::S3ObjectLambda::AccessPoint
    Properties:
      Name: resize
      ObjectLambdaConfiguration:
        AllowedFeatures:
          - GetObject-Range
        CloudWatchMetricsEnabled: true
        SupportingAccessPoint:
          Fn::GetAtt:
            - S3AccessPointSharedYECPAOLZMF
            - Arn
        TransformationConfigurations:
          - Actions:
              - GetObject
            ContentTransformation:
              AwsLambda:
                FunctionArn: arn:aws:lambda:eu-west-1:111122223333:function:resize
                FunctionPayload: small
  S3tablesNamespaceSalesJRCBSWGWEA:
    Type: AWS::S3Tables::Namespace
    Properties:
      Namespace: sales
      TableBucketARN:
        Fn::GetAtt:
          - S3tablesTableBucketLakeAYHSTEAZNZ
          - TableBucketARN
  S3tablesTableBucketLakeAYHSTEAZNZ:
    Type: AWS::S3Tables::TableBucket
    Properties:
      EncryptionConfiguration:
        KMSKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        SSEAlgorithm: aws:kms
      TableBucketName: lake
      Tags:
        - Key: Team
          Value: data
      UnreferencedFileRemoval:
        NoncurrentDays: 7
        Status: Enabled
        UnreferencedDays: 3
  S3tablesTableBucketPolicyLakeNXNEROXGNG:
    Type: AWS::S3Tables::TableBucketPolicy
    Properties:
      ResourcePolicy:
        Statement:
          - Action: s3tables:*
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource: "*"
        Version: "2012-10-17"
      TableBucketARN:
        Fn::GetAtt:
          - S3tablesTableBucketLakeAYHSTEAZNZ
          - TableBucketARN
  S3vectorsIndexTextsZMQPKPMSRR:
    Type: AWS::S3Vectors::Index
    DependsOn:
      - S3vectorsVectorBucketSearchIBRYHBYTBE
    Properties:
      DataType: float32
      Dimension: 256
      DistanceMetric: cosine
      EncryptionConfiguration:
        KmsKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        SseType: aws:kms
      IndexName: texts
      MetadataConfiguration:
        NonFilterableMetadataKeys:
          - body
      Tags:
        - Key: Team
          Value: data
      VectorBucketName: search
  S3vectorsVectorBucketPolicySearchQPISOSZHJM:
    Type: AWS::S3Vectors::VectorBucketPolicy
    Properties:
      Policy:
        Statement:
          - Action: s3vectors:*
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource: "*"
        Version: "2012-10-17"
      VectorBucketArn:
        Fn::GetAtt:
          - S3vectorsVectorBucketSearchIBRYHBYTBE
          - VectorBucketArn
  S3vectorsVectorBucketSearchIBRYHBYTBE:
    Type: AWS::S3Vectors::VectorBucket
    Properties:
      EncryptionConfiguration:
        KmsKeyArn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        SseType: aws:kms
      Tags:
        - Key: Team
          Value: data
      VectorBucketName: search
Outputs:
  Acl:
    Value:
      Fn::Sub:
        - logs-bd3aaa${Part1},log-delivery-write
        - Part1:
            Fn::Select:
              - 0
              - Fn::Split:
                  - "-"
                  - Fn::Select:
                      - 2
                      - Fn::Split:
                          - /
                          - Ref: AWS::StackId
  Origin:
    Value:
      Fn::GetAtt:
        - S3BucketMainDQMMLPSURG
        - RegionalDomainName
  Site:
    Value:
      Fn::Select:
        - 2
        - Fn::Split:
            - /
            - Fn::GetAtt:
                - S3BucketMainDQMMLPSURG
                - WebsiteURL
  SiteDomain:
    Value:
      Fn::Sub:
        - s3-website${Part1}
        - Part1:
            Fn::Select:
              - 1
              - Fn::Split:
                  - ".s3-website"
                  - Fn::Select:
                      - 2
                      - Fn::Split:
                          - /
                          - Fn::GetAtt:
                              - S3BucketMainDQMMLPSURG
                              - WebsiteURL
