AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CloudwatchLogDeliveryCdnUHDQXIYUYH:
    Type: AWS::Logs::Delivery
    DependsOn:
      - CloudwatchLogDeliverySourceCdnGMIDIGOKVX
    Properties:
      DeliveryDestinationArn:
        Fn::GetAtt:
          - CloudwatchLogDeliveryDestinationBucketKWXLVGICBN
          - Arn
      DeliverySourceName: cdn
      FieldDelimiter: ","
      RecordFields:
        - date
        - time
      S3EnableHiveCompatiblePath: true
      S3SuffixPath: cdn
      Tags:
        - Key: team
          Value: platform
  CloudwatchLogDeliveryDestinationBucketKWXLVGICBN:
    Type: AWS::Logs::DeliveryDestination
    Properties:
      DeliveryDestinationType: S3
      DestinationResourceArn: arn:aws:s3:::example-logs
      Name: bucket
      OutputFormat: plain
      Tags:
        - Key: team
          Value: platform
  CloudwatchLogDeliverySourceCdnGMIDIGOKVX:
    Type: AWS::Logs::DeliverySource
    Properties:
      LogType: ACCESS_LOGS
      Name: cdn
      ResourceArn: arn:aws:cloudfront::111122223333:distribution/E1EXAMPLE
      Tags:
        - Key: team
          Value: platform
  CloudwatchLogGroupAppZJWZPKLPXR:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      DataProtectionPolicy:
        Name: mask
        Statement:
          - DataIdentifier:
              - arn:aws:dataprotection::aws:data-identifier/EmailAddress
            Operation:
              Audit:
                FindingsDestination: {}
        Version: "2021-06-01"
      DeletionProtectionEnabled: true
      KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LogGroupClass: STANDARD
      LogGroupName: /shop/app
      ResourcePolicyDocument:
        Statement:
          - Action: logs:PutLogEvents
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource:
              Fn::Sub: arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:/shop/app:*
        Version: "2012-10-17"
      RetentionInDays: 30
      Tags:
        - Key: team
          Value: platform
  CloudwatchLogGroupForeverUFBRVQJFQP:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName:
        Fn::Sub:
          - audit-8cdb98${Part1}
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
  CloudwatchLogGroupPlainJSZGOMXKIW:
    Type: AWS::Logs::LogGroup
  CloudwatchLogMetricFilterErrorsFKDCJTGXIB:
    Type: AWS::Logs::MetricFilter
    DependsOn:
      - CloudwatchLogGroupAppZJWZPKLPXR
    Properties:
      ApplyOnTransformedLogs: false
      FilterName: errors
      FilterPattern: ERROR
      LogGroupName: /shop/app
      MetricTransformations:
        - DefaultValue: 0
          MetricName: Errors
          MetricNamespace: Shop
          MetricValue: "1"
          Unit: Count
  CloudwatchLogMetricFilterLatencyCHFFFWGYPI:
    Type: AWS::Logs::MetricFilter
    DependsOn:
      - CloudwatchLogGroupAppZJWZPKLPXR
    Properties:
      FilterName: latency
      FilterPattern: "{ $.ms > 0 }"
      LogGroupName: /shop/app
      MetricTransformations:
        - Dimensions:
            - Key: route
              Value: $.route
          MetricName: Latency
          MetricNamespace: Shop
          MetricValue: $.ms
  CloudwatchLogResourcePolicyAccountMGSGSOQDJY:
    Type: AWS::Logs::ResourcePolicy
    Properties:
      PolicyDocument:
        Fn::Sub: '{"Statement":[{"Action":"logs:PutLogEvents","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::111122223333:root"},"Resource":"arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:${CloudwatchLogGroupPlainJSZGOMXKIW}:*"}],"Version":"2012-10-17"}'
      PolicyName: events
  CloudwatchLogStreamBootLKBUPNWTIU:
    Type: AWS::Logs::LogStream
    DependsOn:
      - CloudwatchLogGroupAppZJWZPKLPXR
    Properties:
      LogGroupName: /shop/app
      LogStreamName: boot
  CloudwatchLogSubscriptionFilterAllWWWFQGOUVH:
    Type: AWS::Logs::SubscriptionFilter
    DependsOn:
      - CloudwatchLogGroupAppZJWZPKLPXR
    Properties:
      ApplyOnTransformedLogs: true
      DestinationArn: arn:aws:kinesis:us-east-1:111122223333:stream/logs
      Distribution: Random
      EmitSystemFields:
        - "@aws.region"
      FilterName: all
      FilterPattern: ""
      LogGroupName: /shop/app
      RoleArn: arn:aws:iam::111122223333:role/service
  CloudwatchQueryDefinitionRecentWJCRLNSOEC:
    Type: AWS::Logs::QueryDefinition
    DependsOn:
      - CloudwatchLogGroupAppZJWZPKLPXR
    Properties:
      LogGroupNames:
        - /shop/app
      Name: recent
      QueryString: fields @message | limit 20
Outputs:
  Stream:
    Value:
      Fn::Sub: arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:/shop/app:log-stream:${CloudwatchLogStreamBootLKBUPNWTIU}
