AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SchedulerScheduleBusIXOTVJFQQZ:
    Type: AWS::Scheduler::Schedule
    Properties:
      FlexibleTimeWindow:
        Mode: "OFF"
      Name:
        Fn::Sub:
          - terraform-040fd3${Part1}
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
      ScheduleExpression: rate(1 hour)
      ScheduleExpressionTimezone: UTC
      State: ENABLED
      Target:
        Arn: arn:aws:events:us-east-1:111122223333:event-bus/default
        EventBridgeParameters:
          DetailType: tick
          Source: clock
        RoleArn: arn:aws:iam::111122223333:role/app
  SchedulerScheduleGroupJobsUFOVLRIQRT:
    Type: AWS::Scheduler::ScheduleGroup
    Properties:
      Name: jobs
      Tags:
        - Key: Team
          Value: web
  SchedulerScheduleQueueIVWMBNSPJX:
    Type: AWS::Scheduler::Schedule
    Properties:
      FlexibleTimeWindow:
        Mode: "OFF"
      Name:
        Fn::Sub:
          - terraform-8f4272${Part1}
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
      ScheduleExpression: rate(1 hour)
      ScheduleExpressionTimezone: UTC
      State: ENABLED
      Target:
        Arn: arn:aws:sqs:us-east-1:111122223333:jobs
        RoleArn: arn:aws:iam::111122223333:role/app
        SqsParameters:
          MessageGroupId: a
  SchedulerScheduleStreamUPSKFBJKWD:
    Type: AWS::Scheduler::Schedule
    Properties:
      FlexibleTimeWindow:
        Mode: "OFF"
      Name:
        Fn::Sub:
          - terraform-cdcf12${Part1}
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
      ScheduleExpression: rate(1 hour)
      ScheduleExpressionTimezone: UTC
      State: ENABLED
      Target:
        Arn: arn:aws:kinesis:us-east-1:111122223333:stream/clicks
        KinesisParameters:
          PartitionKey: a
        RoleArn: arn:aws:iam::111122223333:role/app
  SchedulerScheduleTaskCXEIAIWNQX:
    Type: AWS::Scheduler::Schedule
    DependsOn:
      - SchedulerScheduleGroupJobsUFOVLRIQRT
    Properties:
      Description: Report
      EndDate: "2031-01-01T00:00:00Z"
      FlexibleTimeWindow:
        MaximumWindowInMinutes: 15
        Mode: FLEXIBLE
      GroupName: jobs
      KmsKeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      Name: task
      ScheduleExpression: cron(0 3 * * ? *)
      ScheduleExpressionTimezone: Europe/Paris
      StartDate: "2030-01-01T00:00:00Z"
      State: DISABLED
      Target:
        Arn: arn:aws:ecs:us-east-1:111122223333:cluster/app
        DeadLetterConfig:
          Arn: arn:aws:sqs:us-east-1:111122223333:jobs
        EcsParameters:
          CapacityProviderStrategy:
            - Base: 1
              CapacityProvider: FARGATE
              Weight: 1
          EnableECSManagedTags: true
          EnableExecuteCommand: true
          Group: jobs
          LaunchType: FARGATE
          NetworkConfiguration:
            AwsvpcConfiguration:
              AssignPublicIp: ENABLED
              SecurityGroups:
                - sg-0123456789abcdef0
              Subnets:
                - subnet-0123456789abcdef0
          PlacementConstraints:
            - Expression: attribute:ecs.os-type == linux
              Type: memberOf
          PlacementStrategy:
            - Field: instanceId
              Type: spread
          PlatformVersion: "1.4.0"
          PropagateTags: TASK_DEFINITION
          ReferenceId: a
          Tags:
            - key: Team
              value: web
          TaskCount: 2
          TaskDefinitionArn: arn:aws:ecs:us-east-1:111122223333:task-definition/app:1
        Input: "{}"
        RetryPolicy:
          MaximumEventAgeInSeconds: 60
          MaximumRetryAttempts: 1
        RoleArn: arn:aws:iam::111122223333:role/app
  SchedulerScheduleTrainLTFAFCNFWX:
    Type: AWS::Scheduler::Schedule
    Properties:
      FlexibleTimeWindow:
        Mode: "OFF"
      Name:
        Fn::Sub:
          - terraform-786a40${Part1}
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
      ScheduleExpression: rate(1 hour)
      ScheduleExpressionTimezone: UTC
      State: ENABLED
      Target:
        Arn: arn:aws:sagemaker:us-east-1:111122223333:pipeline/train
        RoleArn: arn:aws:iam::111122223333:role/app
        SageMakerPipelineParameters:
          PipelineParameterList:
            - Name: epochs
              Value: "3"
Outputs:
  SchedulerScheduleTaskId:
    Value:
      Fn::Sub: jobs/${SchedulerScheduleTaskCXEIAIWNQX}
