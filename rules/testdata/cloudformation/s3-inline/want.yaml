AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  S3BucketApexENTKVERXEV:
    Type: AWS::S3::Bucket
    Properties:
      WebsiteConfiguration:
        RedirectAllRequestsTo:
          HostName: www.example.com
          Protocol: https
  S3BucketArchiveIXPJIFGQPY:
    Type: AWS::S3::Bucket
    Properties:
      ObjectLockConfiguration:
        ObjectLockEnabled: Enabled
        Rule:
          DefaultRetention:
            Mode: COMPLIANCE
            Years: 7
      ObjectLockEnabled: true
      ReplicationConfiguration:
        Role: arn:aws:iam::111122223333:role/service
        Rules:
          - Destination:
              Bucket: arn:aws:s3:::copy
            Prefix: a/
            Status: Enabled
      VersioningConfiguration:
        Status: Enabled
  S3BucketSitePolicyHOKDTXHRES:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket:
        Ref: S3BucketSiteZOXAIJFKQJ
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Principal:
              AWS: "111122223333"
            Resource: arn:aws:s3:::shop-site/*
        Version: "2012-10-17"
  S3BucketSiteZOXAIJFKQJ:
    Type: AWS::S3::Bucket
    Properties:
      AccelerateConfiguration:
        AccelerationStatus: Enabled
      AccessControl: Private
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - BucketKeyEnabled: true
            ServerSideEncryptionByDefault:
              KMSMasterKeyID: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
              SSEAlgorithm: aws:kms
      BucketName: shop-site
      CorsConfiguration:
        CorsRules:
          - AllowedHeaders:
              - "*"
            AllowedMethods:
              - GET
            AllowedOrigins:
              - "*"
            ExposedHeaders:
              - ETag
            MaxAge: 60
      LifecycleConfiguration:
        Rules:
          - ExpirationInDays: 90
            Id: logs
            NoncurrentVersionExpiration:
              NoncurrentDays: 60
            NoncurrentVersionTransitions:
              - StorageClass: GLACIER
                TransitionInDays: 30
            Prefix: log/
            Status: Enabled
            TagFilters:
              - Key: Team
                Value: data
            Transitions:
              - StorageClass: STANDARD_IA
                TransitionInDays: 30
          - ExpirationDate: "2031-01-01T00:00:00Z"
            Status: Disabled
            Transitions:
              - StorageClass: GLACIER
                TransitionDate: "2030-01-01T00:00:00Z"
          - AbortIncompleteMultipartUpload:
              DaysAfterInitiation: 7
            ExpiredObjectDeleteMarker: true
            Status: Enabled
      LoggingConfiguration:
        DestinationBucketName: shop-logs
        LogFilePrefix: site/
      ObjectLockConfiguration:
        ObjectLockEnabled: Enabled
        Rule:
          DefaultRetention:
            Days: 1
            Mode: GOVERNANCE
      ObjectLockEnabled: true
      ReplicationConfiguration:
        Role: arn:aws:iam::111122223333:role/service
        Rules:
          - DeleteMarkerReplication:
              Status: Disabled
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
              StorageClass: STANDARD
            Filter:
              And:
                Prefix: a/
                TagFilters:
                  - Key: Team
                    Value: data
            Id: tagged
            Priority: 1
            SourceSelectionCriteria:
              SseKmsEncryptedObjects:
                Status: Enabled
            Status: Enabled
          - DeleteMarkerReplication:
              Status: Enabled
            Destination:
              Bucket: arn:aws:s3:::copy
            Filter:
              Prefix: ""
            Priority: 0
            Status: Enabled
      VersioningConfiguration:
        Status: Enabled
      WebsiteConfiguration:
        ErrorDocument: "404.html"
        IndexDocument: index.html
        RoutingRules:
          - RedirectRule:
              ReplaceKeyPrefixWith: documents/
            RoutingRuleCondition:
              KeyPrefixEquals: docs/
Outputs:
  Site:
    Value:
      Fn::Select:
        - 2
        - Fn::Split:
            - /
            - Fn::GetAtt:
                - S3BucketSiteZOXAIJFKQJ
                - WebsiteURL
