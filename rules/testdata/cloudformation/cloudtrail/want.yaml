AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CloudtrailAuditOXROZOSAIK:
    Type: AWS::CloudTrail::Trail
    Properties:
      CloudWatchLogsLogGroupArn: arn:aws:logs:us-east-1:111122223333:log-group:audit:*
      CloudWatchLogsRoleArn: arn:aws:iam::111122223333:role/service
      EnableLogFileValidation: true
      EventSelectors:
        - ExcludeManagementEventSources:
            - kms.amazonaws.com
          IncludeManagementEvents: true
          ReadWriteType: All
        - DataResources:
            - Type: AWS::S3::Object
              Values:
                - arn:aws:s3:::example-data/
          IncludeManagementEvents: false
          ReadWriteType: WriteOnly
      IncludeGlobalServiceEvents: true
      InsightSelectors:
        - InsightType: ApiCallRateInsight
      IsLogging: false
      IsMultiRegionTrail: true
      IsOrganizationTrail: true
      KMSKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      S3BucketName: example-trail
      S3KeyPrefix: audit
      SnsTopicName: audit
      Tags:
        - Key: team
          Value: platform
      TrailName: audit
  CloudtrailDataRWKUCIWZSW:
    Type: AWS::CloudTrail::Trail
    Properties:
      AdvancedEventSelectors:
        - FieldSelectors:
            - Equals:
                - Data
              Field: eventCategory
            - Equals:
                - AWS::S3::Object
              Field: resources.type
            - EndsWith:
                - Object
              Field: eventName
              NotEndsWith:
                - Acl
              NotEquals:
                - GetObject
              NotStartsWith:
                - List
              StartsWith:
                - Put
          Name: Objects
      IncludeGlobalServiceEvents: true
      IsLogging: true
      S3BucketName: example-trail
      TrailName: data
  CloudtrailPlainJVGXWLELIA:
    Type: AWS::CloudTrail::Trail
    Properties:
      IncludeGlobalServiceEvents: true
      IsLogging: true
      S3BucketName: example-trail
      TrailName: plain
