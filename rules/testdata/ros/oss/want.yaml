ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  OssBucketFullEIQBCOLYNL:
    Type: ALIYUN::OSS::Bucket
    Properties:
      AccessControl: public-read
      BucketName: example-site
      CORSConfiguration:
        CORSRule:
          - AllowedHeader:
              - "*"
            AllowedMethod:
              - GET
            AllowedOrigin:
              - https://example.com
            ExposeHeader:
              - ETag
            MaxAgeSeconds: 60
      DeletionForce: true
      LifecycleConfiguration:
        Rule:
          - AbortMultipartUpload:
              Days: 7
            Expiration:
              Days: 365
            Filter:
              Not:
                Prefix: logs/keep/
            ID: age
            Prefix: logs/
            Status: Enabled
            Transition:
              - Days: 60
                StorageClass: Archive
          - AbortMultipartUpload:
              CreatedBeforeDate: "2020-01-01T00:00:00.000Z"
            Expiration:
              CreatedBeforeDate: "2020-01-01T00:00:00.000Z"
            Prefix: ""
            Status: Disabled
            Transition:
              - CreatedBeforeDate: "2021-01-01T00:00:00.000Z"
                StorageClass: Archive
          - Expiration:
              ExpiredObjectDeleteMarker: true
            Prefix: tmp/
            Status: Enabled
      LoggingConfiguration:
        TargetBucket:
          Fn::GetAtt:
            - OssBucketLeastSGGNWBLDAO
            - Name
        TargetPrefix: site/
      Policy:
        Statement:
          - Action:
              - oss:GetObject
            Effect: Allow
            Principal:
              - "*"
            Resource:
              - acs:oss:*:*:example-site/*
        Version: "1"
      RedundancyType: ZRS
      RefererConfiguration:
        AllowEmptyReferer: true
        RefererList:
          - https://example.com
      ResourceGroupId: rg-1
      ServerSideEncryptionConfiguration:
        KMSMasterKeyID: key-1
        SSEAlgorithm: KMS
      StorageClass: IA
      Tags:
        env: prod
      VersioningConfiguration:
        Status: Enabled
      WebsiteConfigurationV2:
        ErrorDocument:
          Key: error.html
        IndexDocument:
          Suffix: index.html
  OssBucketLeastSGGNWBLDAO:
    Type: ALIYUN::OSS::Bucket
    Properties:
      AccessControl: private
      BucketName:
        Fn::Sub:
          - tf-oss-bucket-d80f10${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Ref: ALIYUN::StackId
      DeletionForce: false
      RedundancyType: LRS
      StorageClass: Standard
  OssBucketLoggingPartsCSJHBMHRHP:
    Type: ALIYUN::OSS::BucketLogging
    DependsOn:
      - OssBucketPartsDXTYOJDFDY
    Properties:
      Bucket: example-parts
      LoggingRole: logging
      TargetBucket:
        Fn::GetAtt:
          - OssBucketLeastSGGNWBLDAO
          - Name
      TargetPrefix: parts/
  OssBucketPartsDXTYOJDFDY:
    Type: ALIYUN::OSS::Bucket
    Properties:
      AccessControl: public-read
      BucketName: example-parts
      CORSConfiguration:
        CORSRule:
          - AllowedHeader:
              - "*"
            AllowedMethod:
              - GET
            AllowedOrigin:
              - https://example.com
            ExposeHeader:
              - ETag
            MaxAgeSeconds: 60
        ResponseVary: true
      DeletionForce: false
      Policy:
        Statement:
          - Action:
              - oss:DeleteObject
            Effect: Deny
            Principal:
              - "*"
            Resource:
              - acs:oss:*:*:example-parts/*
        Version: "1"
      RedundancyType: LRS
      ServerSideEncryptionConfiguration:
        KMSMasterKeyID: key-1
        SSEAlgorithm: KMS
      StorageClass: Standard
      VersioningConfiguration:
        Status: Enabled
  OssBucketPublicAccessBlockLeastKRNICIHRKW:
    Type: ALIYUN::OSS::BucketPublicAccessBlock
    Properties:
      BlockPublicAccess: true
      Bucket:
        Fn::GetAtt:
          - OssBucketLeastSGGNWBLDAO
          - Name
  OssBucketTaggedPXZEJVFQJK:
    Type: ALIYUN::OSS::Bucket
    Properties:
      AccessControl: private
      BucketName: example-tagged
      DeletionForce: false
      LifecycleConfiguration:
        Rule:
          - Expiration:
              Days: 1
            Prefix: ""
            Status: Disabled
      RedundancyType: LRS
      StorageClass: Standard
  OssBucketZerosEMXSPPBAFJ:
    Type: ALIYUN::OSS::Bucket
    Properties:
      AccessControl: private
      BucketName: example-zeros
      DeletionForce: false
      LifecycleConfiguration:
        Rule:
          - AbortMultipartUpload:
              CreatedBeforeDate: "2020-01-01T00:00:00.000Z"
            Expiration:
              ExpiredObjectDeleteMarker: true
            Prefix: ""
            Status: Enabled
            Transition:
              - CreatedBeforeDate: "2021-01-01T00:00:00.000Z"
                StorageClass: Archive
              - Days: 30
                IsAccessTime: true
                ReturnToStdWhenVisit: false
                StorageClass: IA
      RedundancyType: LRS
      StorageClass: Standard
Outputs:
  OssBucketFullExtranetEndpoint:
    Value:
      Fn::Sub: oss-${ALIYUN::Region}.aliyuncs.com
