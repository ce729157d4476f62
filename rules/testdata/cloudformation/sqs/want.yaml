AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SqsQueueDeadJAUILLAIEB:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: orders-dead
      SqsManagedSseEnabled: false
  SqsQueueJobsDeadEQLXYNDNPC:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: jobs-dead
      RedriveAllowPolicy:
        redrivePermission: byQueue
        sourceQueueArns:
          - Fn::Sub: arn:${AWS::Partition}:sqs:${AWS::Region}:${AWS::AccountId}:jobs
  SqsQueueJobsUHLJIIXFYJ:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      QueueName: jobs
      RedrivePolicy:
        deadLetterTargetArn:
          Fn::GetAtt:
            - SqsQueueJobsDeadEQLXYNDNPC
            - Arn
        maxReceiveCount: 3
  SqsQueueOrderedZDEPFIGAAB:
    Type: AWS::SQS::Queue
    Properties:
      ContentBasedDeduplication: true
      DeduplicationScope: messageGroup
      FifoQueue: true
      FifoThroughputLimit: perMessageGroupId
      MaximumMessageSize: 262144
      QueueName:
        Fn::Sub:
          - ordered-f57d39${Part1}.fifo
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
  SqsQueueOrdersDBVRHBGOWL:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 5
      KmsDataKeyReusePeriodSeconds: 600
      KmsMasterKeyId: alias/aws/sqs
      MaximumMessageSize: 2048
      MessageRetentionPeriod: 86400
      QueueName: orders
      ReceiveMessageWaitTimeSeconds: 20
      RedriveAllowPolicy:
        redrivePermission: denyAll
      RedrivePolicy:
        deadLetterTargetArn:
          Fn::GetAtt:
            - SqsQueueDeadJAUILLAIEB
            - Arn
        maxReceiveCount: 5
      Tags:
        - Key: team
          Value: platform
      VisibilityTimeout: 120
  SqsQueueOrdersPolicyCDQLUHJNCU:
    Type: AWS::SQS::QueueInlinePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action: sqs:SendMessage
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource: "*"
        Version: "2012-10-17"
      Queue:
        Ref: SqsQueueOrdersDBVRHBGOWL
  SqsQueuePlainNJNEEQMNHG:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      RedriveAllowPolicy:
        redrivePermission: denyAll
      RedrivePolicy:
        deadLetterTargetArn:
          Fn::GetAtt:
            - SqsQueueDeadJAUILLAIEB
            - Arn
        maxReceiveCount: 3
  SqsQueuePolicyPlainCDCWCLNPXL:
    Type: AWS::SQS::QueueInlinePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action: sqs:SendMessage
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource:
              Fn::GetAtt:
                - SqsQueuePlainNJNEEQMNHG
                - Arn
        Version: "2012-10-17"
      Queue:
        Ref: SqsQueuePlainNJNEEQMNHG
Outputs:
  Plain:
    Value:
      Fn::Sub: ${SqsQueuePlainNJNEEQMNHG.QueueName} 30
