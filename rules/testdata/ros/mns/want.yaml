ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  EventBridgeRuleUploadsWTHJXLCPIZ:
    Type: ALIYUN::EventBridge::Rule
    DependsOn:
      - MnsQueueOldUUXZSGDJWQ
    Properties:
      Description: Uploads
      EventBusName: default
      FilterPattern:
        source:
          - acs.oss
      RuleName: uploads
      Status: ENABLE
      Targets:
        - Endpoint: acs:mns:cn-hangzhou:1234567890123456:queues/jobs
          Id: jobs
          ParamList:
            - Form: CONSTANT
              ResourceKey: queue
              Value: jobs
            - Form: ORIGINAL
              ResourceKey: Body
              Value: ""
            - Form: TEMPLATE
              ResourceKey: IsBase64Encode
              Template: "false"
              Value: "{}"
          PushRetryStrategy: BACKOFF_RETRY
          Type: acs.mns.queue
  MessageServiceQueueNewHGGUBBPPJZ:
    Type: ALIYUN::MNS::Queue
    Properties:
      DelaySeconds: 5
      LoggingEnabled: true
      MaximumMessageSize: 2048
      MessageRetentionPeriod: 600
      PollingWaitSeconds: 10
      QueueName: mail
      VisibilityTimeout: 60
  MnsQueueOldUUXZSGDJWQ:
    Type: ALIYUN::MNS::Queue
    Properties:
      DelaySeconds: 5
      MaximumMessageSize: 2048
      MessageRetentionPeriod: 600
      PollingWaitSeconds: 10
      QueueName: jobs
      VisibilityTimeout: 60
  MnsTopicNewsFVRVKKFQFY:
    Type: ALIYUN::MNS::Topic
    Properties:
      LoggingEnabled: true
      MaximumMessageSize: 2048
      TopicName: news
