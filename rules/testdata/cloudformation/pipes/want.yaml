AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  PipesPipeActivemqAVDGNYJJTD:
    Type: AWS::Pipes::Pipe
    Properties:
      Description: Managed by Terraform
      DesiredState: RUNNING
      Name:
        Fn::Sub:
          - terraform-8e907a${Part1}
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
      RoleArn: arn:aws:iam::111122223333:role/app
      Source: arn:aws:mq:us-east-1:111122223333:broker:app:b-1
      SourceParameters:
        ActiveMQBrokerParameters:
          BatchSize: 5
          Credentials:
            BasicAuth: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
          MaximumBatchingWindowInSeconds: 2
          QueueName: jobs
      Target: arn:aws:kinesis:us-east-1:111122223333:stream/clicks
      TargetParameters:
        KinesisStreamParameters:
          PartitionKey: a
  PipesPipeMskSaslUZJGBJUVQU:
    Type: AWS::Pipes::Pipe
    Properties:
      Description: Managed by Terraform
      DesiredState: RUNNING
      Name:
        Fn::Sub:
          - terraform-446276${Part1}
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
      RoleArn: arn:aws:iam::111122223333:role/app
      Source: arn:aws:kafka:us-east-1:111122223333:cluster/app/1
      SourceParameters:
        ManagedStreamingKafkaParameters:
          Credentials:
            SaslScram512Auth: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
          TopicName: orders
      Target: arn:aws:events:us-east-1:111122223333:api-destination/hook/1
      TargetParameters:
        HttpParameters:
          HeaderParameters:
            Env: prod
          PathParameterValues:
            - a
          QueryStringParameters:
            v: "1"
  PipesPipeMskTlsJDDAFFGZAV:
    Type: AWS::Pipes::Pipe
    Properties:
      Description: Managed by Terraform
      DesiredState: RUNNING
      Name:
        Fn::Sub:
          - terraform-001d95${Part1}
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
      RoleArn: arn:aws:iam::111122223333:role/app
      Source: arn:aws:kafka:us-east-1:111122223333:cluster/app/1
      SourceParameters:
        ManagedStreamingKafkaParameters:
          BatchSize: 5
          ConsumerGroupID: app
          Credentials:
            ClientCertificateTlsAuth: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
          MaximumBatchingWindowInSeconds: 2
          StartingPosition: LATEST
          TopicName: orders
      Target: arn:aws:states:us-east-1:111122223333:stateMachine:app
      TargetParameters:
        StepFunctionStateMachineParameters:
          InvocationType: FIRE_AND_FORGET
  PipesPipeQueueBLUHPJPZKL:
    Type: AWS::Pipes::Pipe
    Properties:
      Description: Jobs
      DesiredState: STOPPED
      Enrichment: arn:aws:lambda:us-east-1:111122223333:function:app
      EnrichmentParameters:
        HttpParameters:
          HeaderParameters:
            Env: prod
          PathParameterValues:
            - a
          QueryStringParameters:
            v: "1"
        InputTemplate: "{}"
      KmsKeyIdentifier: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LogConfiguration:
        CloudwatchLogsLogDestination:
          LogGroupArn: arn:aws:logs:us-east-1:111122223333:log-group:app
        FirehoseLogDestination:
          DeliveryStreamArn: arn:aws:firehose:us-east-1:111122223333:deliverystream/logs
        IncludeExecutionData:
          - ALL
        Level: INFO
        S3LogDestination:
          BucketName: example-logs
          BucketOwner: "111122223333"
          OutputFormat: json
          Prefix: pipes
      Name: queue
      RoleArn: arn:aws:iam::111122223333:role/app
      Source: arn:aws:sqs:us-east-1:111122223333:jobs
      SourceParameters:
        FilterCriteria:
          Filters:
            - Pattern: '{"body":["a"]}'
        SqsQueueParameters:
          BatchSize: 5
          MaximumBatchingWindowInSeconds: 2
      Tags:
        Team: web
      Target: arn:aws:lambda:us-east-1:111122223333:function:app
      TargetParameters:
        InputTemplate: "{}"
        LambdaFunctionParameters:
          InvocationType: REQUEST_RESPONSE
  PipesPipeRabbitmqNVLTVKFAFY:
    Type: AWS::Pipes::Pipe
    Properties:
      Description: Managed by Terraform
      DesiredState: RUNNING
      Name:
        Fn::Sub:
          - terraform-b809af${Part1}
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
      RoleArn: arn:aws:iam::111122223333:role/app
      Source: arn:aws:mq:us-east-1:111122223333:broker:app:b-1
      SourceParameters:
        RabbitMQBrokerParameters:
          BatchSize: 5
          Credentials:
            BasicAuth: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
          MaximumBatchingWindowInSeconds: 2
          QueueName: jobs
          VirtualHost: app
      Target: arn:aws:sqs:us-east-1:111122223333:jobs
      TargetParameters:
        SqsQueueParameters:
          MessageDeduplicationId: $.id
          MessageGroupId: a
  PipesPipeStreamIDNJDULWGH:
    Type: AWS::Pipes::Pipe
    Properties:
      Description: Managed by Terraform
      DesiredState: RUNNING
      Name:
        Fn::Sub:
          - terraform-9b0371${Part1}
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
      RoleArn: arn:aws:iam::111122223333:role/app
      Source: arn:aws:kinesis:us-east-1:111122223333:stream/clicks
      SourceParameters:
        KinesisStreamParameters:
          BatchSize: 5
          DeadLetterConfig:
            Arn: arn:aws:sqs:us-east-1:111122223333:jobs
          MaximumBatchingWindowInSeconds: 2
          MaximumRecordAgeInSeconds: 600
          MaximumRetryAttempts: 2
          OnPartialBatchItemFailure: AUTOMATIC_BISECT
          ParallelizationFactor: 2
          StartingPosition: AT_TIMESTAMP
          StartingPositionTimestamp: "2030-01-01T00:00:00Z"
      Target: arn:aws:logs:us-east-1:111122223333:log-group:app
      TargetParameters:
        CloudWatchLogsParameters:
          LogStreamName: clicks
          Timestamp: $.time
  PipesPipeTableFHTHGWEIOW:
    Type: AWS::Pipes::Pipe
    Properties:
      Description: Managed by Terraform
      DesiredState: RUNNING
      Name:
        Fn::Sub:
          - terraform-ded8ac${Part1}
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
      RoleArn: arn:aws:iam::111122223333:role/app
      Source: arn:aws:dynamodb:us-east-1:111122223333:table/orders/stream/1
      SourceParameters:
        DynamoDBStreamParameters:
          BatchSize: 5
          DeadLetterConfig:
            Arn: arn:aws:sqs:us-east-1:111122223333:jobs
          MaximumBatchingWindowInSeconds: 2
          MaximumRecordAgeInSeconds: 600
          MaximumRetryAttempts: 2
          OnPartialBatchItemFailure: AUTOMATIC_BISECT
          ParallelizationFactor: 2
          StartingPosition: LATEST
      Target: arn:aws:events:us-east-1:111122223333:event-bus/default
      TargetParameters:
        EventBridgeEventBusParameters:
          DetailType: order
          EndpointId: abc.def
          Resources:
            - arn:aws:sqs:us-east-1:111122223333:jobs
          Source: shop
          Time: $.time
  PipesPipeTaskFJDFGOVUZO:
    Type: AWS::Pipes::Pipe
    Properties:
      Description: Managed by Terraform
      DesiredState: RUNNING
      Name:
        Fn::Sub:
          - terraform-644b72${Part1}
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
      RoleArn: arn:aws:iam::111122223333:role/app
      Source: arn:aws:sqs:us-east-1:111122223333:jobs
      Target: arn:aws:ecs:us-east-1:111122223333:cluster/app
      TargetParameters:
        EcsTaskParameters:
          LaunchType: FARGATE
          NetworkConfiguration:
            AwsvpcConfiguration:
              AssignPublicIp: DISABLED
              SecurityGroups:
                - sg-0123456789abcdef0
              Subnets:
                - subnet-0123456789abcdef0
          Overrides:
            ContainerOverrides:
              - Command:
                  - run
                Cpu: 256
                Environment:
                  - Name: BODY
                    Value: $.body
                Memory: 512
                MemoryReservation: 256
                Name: app
          PlatformVersion: "1.4.0"
          TaskCount: 1
          TaskDefinitionArn: arn:aws:ecs:us-east-1:111122223333:task-definition/app:1
