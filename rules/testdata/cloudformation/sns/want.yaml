AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicAlertsDRGTXPYFHK:
    Type: AWS::SNS::Topic
    Properties:
      DeliveryStatusLogging:
        - FailureFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          Protocol: application
          SuccessFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          SuccessFeedbackSampleRate: "50"
        - FailureFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          Protocol: firehose
          SuccessFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          SuccessFeedbackSampleRate: "50"
        - FailureFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          Protocol: http/s
          SuccessFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          SuccessFeedbackSampleRate: "50"
        - FailureFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          Protocol: lambda
          SuccessFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          SuccessFeedbackSampleRate: "50"
        - FailureFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          Protocol: sqs
          SuccessFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          SuccessFeedbackSampleRate: "50"
      DisplayName: Alerts
      KmsMasterKeyId: alias/aws/sns
      SignatureVersion: "2"
      Tags:
        - Key: team
          Value: platform
      TopicName: alerts
      TracingConfig: Active
  SnsTopicAlertsPolicyGAIILDGWYF:
    Type: AWS::SNS::TopicInlinePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action: sns:Publish
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource: "*"
        Version: "2012-10-17"
      TopicArn:
        Ref: SnsTopicAlertsDRGTXPYFHK
  SnsTopicEventsVPFOABJQBL:
    Type: AWS::SNS::Topic
    Properties:
      DeliveryStatusLogging:
        - FailureFeedbackRoleArn: arn:aws:iam::111122223333:role/service
          Protocol: sqs
      TopicName:
        Fn::Sub:
          - events-6398d9${Part1}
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
  SnsTopicOrderedVJRFSOCUQX:
    Type: AWS::SNS::Topic
    Properties:
      ArchivePolicy:
        MessageRetentionPeriod: 30
      ContentBasedDeduplication: true
      FifoThroughputScope: MessageGroup
      FifoTopic: true
      TopicName:
        Fn::Sub:
          - terraform-7bbf3f${Part1}.fifo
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
  SnsTopicPlainIACTOWISNL:
    Type: AWS::SNS::Topic
    Properties:
      DataProtectionPolicy:
        Name: cards
        Statement:
          - DataDirection: Inbound
            DataIdentifier:
              - arn:aws:dataprotection::aws:data-identifier/CreditCardNumber
            Operation:
              Deny: {}
            Principal:
              - "*"
        Version: "2021-06-01"
  SnsTopicPolicyPlainTUZSJXZQSP:
    Type: AWS::SNS::TopicInlinePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action: sns:Publish
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource:
              Ref: SnsTopicPlainIACTOWISNL
        Version: "2012-10-17"
      TopicArn:
        Ref: SnsTopicPlainIACTOWISNL
  SnsTopicSubscriptionArchiveOPBNVNBXLI:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint: arn:aws:firehose:us-east-1:111122223333:deliverystream/archive
      Protocol: firehose
      SubscriptionRoleArn: arn:aws:iam::111122223333:role/service
      TopicArn:
        Ref: SnsTopicEventsVPFOABJQBL
  SnsTopicSubscriptionHookFGFIDRLGMP:
    Type: AWS::SNS::Subscription
    DependsOn:
      - SnsTopicAlertsPolicyGAIILDGWYF
    Properties:
      DeliveryPolicy:
        healthyRetryPolicy:
          numRetries: 5
      Endpoint: https://example.com/hook
      FilterPolicy:
        level:
          - high
      FilterPolicyScope: MessageBody
      Protocol: https
      RawMessageDelivery: true
      RedrivePolicy:
        deadLetterTargetArn: arn:aws:sqs:us-east-1:111122223333:dead
      TopicArn:
        Ref: SnsTopicAlertsDRGTXPYFHK
  SnsTopicSubscriptionReplayRNGVZSWHJR:
    Type: AWS::SNS::Subscription
    Properties:
      Endpoint: arn:aws:sqs:us-east-1:111122223333:replay.fifo
      Protocol: sqs
      ReplayPolicy:
        PointType: Timestamp
        StartingPoint: "2026-01-01T00:00:00Z"
      TopicArn:
        Ref: SnsTopicOrderedVJRFSOCUQX
Outputs:
  Plain:
    Value:
      Fn::Sub:
        - ${SnsTopicPlainIACTOWISNL.TopicName} ${Part1} ${SnsTopicSubscriptionHookFGFIDRLGMP.Arn}
        - Part1:
            Fn::Select:
              - 4
              - Fn::Split:
                  - ":"
                  - Ref: SnsTopicPolicyPlainTUZSJXZQSP
