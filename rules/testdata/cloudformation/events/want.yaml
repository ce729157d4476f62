AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  CloudwatchEventConnectionBasicAuthParameters0Basic0Password:
    Type: String
    Description: The secret written at main.tf:264
    NoEcho: true
  CloudwatchEventConnectionKeyAuthParameters0ApiKey0Value:
    Type: String
    Description: The secret written at main.tf:236
    NoEcho: true
  CloudwatchEventConnectionKeyAuthParameters0InvocationHttpParameters0Body0Value:
    Type: String
    Description: The secret written at main.tf:241
    NoEcho: true
  CloudwatchEventConnectionKeyAuthParameters0InvocationHttpParameters0Header0Value:
    Type: String
    Description: The secret written at main.tf:246
    NoEcho: true
  CloudwatchEventConnectionKeyAuthParameters0InvocationHttpParameters0QueryString0Value:
    Type: String
    Description: The secret written at main.tf:251
    NoEcho: true
  CloudwatchEventConnectionOauthAuthParameters0Oauth0ClientParameters0ClientSecret:
    Type: String
    Description: The secret written at main.tf:283
    NoEcho: true
  CloudwatchEventConnectionOauthAuthParameters0Oauth0OauthHttpParameters0Body0Value:
    Type: String
    Description: The secret written at main.tf:288
    NoEcho: true
  CloudwatchEventConnectionOauthAuthParameters0Oauth0OauthHttpParameters0Header0Value:
    Type: String
    Description: The secret written at main.tf:293
    NoEcho: true
  CloudwatchEventConnectionOauthAuthParameters0Oauth0OauthHttpParameters0QueryString0Value:
    Type: String
    Description: The secret written at main.tf:298
    NoEcho: true
Resources:
  CloudwatchEventApiDestinationHookOFRXPHGLTO:
    Type: AWS::Events::ApiDestination
    Properties:
      ConnectionArn:
        Fn::GetAtt:
          - CloudwatchEventConnectionKeyFKMLTQTLAU
          - Arn
      Description: Hook
      HttpMethod: POST
      InvocationEndpoint: https://example.com/hook
      InvocationRateLimitPerSecond: 10
      Name: hook
  CloudwatchEventArchiveAppMFNSRZFFTY:
    Type: AWS::Events::Archive
    Properties:
      ArchiveName: app
      Description: All
      EventPattern:
        source:
          - shop
      KmsKeyIdentifier: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      RetentionDays: 7
      SourceArn:
        Fn::GetAtt:
          - CloudwatchEventBusAppATFJSBMREP
          - Arn
  CloudwatchEventBusAppATFJSBMREP:
    Type: AWS::Events::EventBus
    Properties:
      DeadLetterConfig:
        Arn: arn:aws:sqs:us-east-1:111122223333:jobs
      Description: Orders
      KmsKeyIdentifier: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      LogConfig:
        IncludeDetail: FULL
        Level: INFO
      Name: app
      Tags:
        - Key: Team
          Value: web
  CloudwatchEventBusPartnerEAAHIHWCYH:
    Type: AWS::Events::EventBus
    Properties:
      EventSourceName: aws.partner/example.com/1
      Name: aws.partner/example.com/1
  CloudwatchEventBusPolicyAppQDIZWHMBWS:
    Type: AWS::Events::EventBusPolicy
    Properties:
      EventBusName: app
      Statement:
        Action: events:PutEvents
        Effect: Allow
        Principal:
          AWS: arn:aws:iam::111122223333:role/app
        Resource:
          Fn::GetAtt:
            - CloudwatchEventBusAppATFJSBMREP
            - Arn
        Sid: Put
      StatementId: Put
  CloudwatchEventConnectionBasicSZPSCCXXZB:
    Type: AWS::Events::Connection
    Properties:
      AuthParameters:
        BasicAuthParameters:
          Password:
            Ref: CloudwatchEventConnectionBasicAuthParameters0Basic0Password
          Username: app
      AuthorizationType: BASIC
      Name: basic
  CloudwatchEventConnectionKeyFKMLTQTLAU:
    Type: AWS::Events::Connection
    Properties:
      AuthParameters:
        ApiKeyAuthParameters:
          ApiKeyName: x-key
          ApiKeyValue:
            Ref: CloudwatchEventConnectionKeyAuthParameters0ApiKey0Value
        InvocationHttpParameters:
          BodyParameters:
            - IsValueSecret: false
              Key: env
              Value:
                Ref: CloudwatchEventConnectionKeyAuthParameters0InvocationHttpParameters0Body0Value
          HeaderParameters:
            - IsValueSecret: false
              Key: env
              Value:
                Ref: CloudwatchEventConnectionKeyAuthParameters0InvocationHttpParameters0Header0Value
          QueryStringParameters:
            - IsValueSecret: false
              Key: env
              Value:
                Ref: CloudwatchEventConnectionKeyAuthParameters0InvocationHttpParameters0QueryString0Value
      AuthorizationType: API_KEY
      Description: Hook
      InvocationConnectivityParameters:
        ResourceParameters:
          ResourceConfigurationArn: arn:aws:vpc-lattice:us-east-1:111122223333:resourceconfiguration/rcfg-0123456789abcdef0
      KmsKeyIdentifier: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      Name: key
  CloudwatchEventConnectionOauthGNWXHGFJHE:
    Type: AWS::Events::Connection
    Properties:
      AuthParameters:
        ConnectivityParameters:
          ResourceParameters:
            ResourceConfigurationArn: arn:aws:vpc-lattice:us-east-1:111122223333:resourceconfiguration/rcfg-0123456789abcdef0
        OAuthParameters:
          AuthorizationEndpoint: https://example.com/token
          ClientParameters:
            ClientID: app
            ClientSecret:
              Ref: CloudwatchEventConnectionOauthAuthParameters0Oauth0ClientParameters0ClientSecret
          HttpMethod: POST
          OAuthHttpParameters:
            BodyParameters:
              - IsValueSecret: false
                Key: env
                Value:
                  Ref: CloudwatchEventConnectionOauthAuthParameters0Oauth0OauthHttpParameters0Body0Value
            HeaderParameters:
              - IsValueSecret: false
                Key: env
                Value:
                  Ref: CloudwatchEventConnectionOauthAuthParameters0Oauth0OauthHttpParameters0Header0Value
            QueryStringParameters:
              - IsValueSecret: false
                Key: env
                Value:
                  Ref: CloudwatchEventConnectionOauthAuthParameters0Oauth0OauthHttpParameters0QueryString0Value
      AuthorizationType: OAUTH_CLIENT_CREDENTIALS
      Name: oauth
  CloudwatchEventRuleHourlyPYLEFIUGHO:
    Type: AWS::Events::Rule
    Properties:
      Name: hourly
      ScheduleExpression: rate(1 hour)
      State: ENABLED
      Targets:
        - Arn: arn:aws:lambda:us-east-1:111122223333:function:app
          Id:
            Fn::Sub:
              - terraform-70e0c4${Part1}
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
          RetryPolicy:
            MaximumEventAgeInSeconds: 60
            MaximumRetryAttempts: 0
  CloudwatchEventRuleNightlyDHWVXLRPNK:
    Type: AWS::Events::Rule
    Properties:
      Name:
        Fn::Sub:
          - nightly-ac1576${Part1}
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
      ScheduleExpression: rate(1 day)
      State: DISABLED
      Targets:
        - Arn: arn:aws:batch:us-east-1:111122223333:job-queue/jobs
          BatchParameters:
            ArrayProperties:
              Size: 2
            JobDefinition: report
            JobName: report
            RetryStrategy:
              Attempts: 3
          Id:
            Fn::Sub:
              - terraform-030ab9${Part1}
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
        - Arn: arn:aws:ssm:us-east-1:111122223333:document/patch
          Id:
            Fn::Sub:
              - terraform-3e9823${Part1}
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
          RunCommandParameters:
            RunCommandTargets:
              - Key: tag:Team
                Values:
                  - web
        - Arn: arn:aws:redshift:us-east-1:111122223333:cluster:dw
          Id:
            Fn::Sub:
              - terraform-7faf70${Part1}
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
          RedshiftDataParameters:
            Database: dw
            DbUser: etl
            SecretManagerArn: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
            Sql: vacuum
            StatementName: vacuum
            WithEvent: true
          RoleArn: arn:aws:iam::111122223333:role/app
        - Arn: arn:aws:ecs:us-east-1:111122223333:cluster/app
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
              AwsVpcConfiguration:
                AssignPublicIp: ENABLED
                SecurityGroups:
                  - sg-0123456789abcdef0
                Subnets:
                  - subnet-0123456789abcdef0
            PlacementConstraints:
              - Expression: attribute:ecs.os-type == linux
                Type: memberOf
            PlacementStrategies:
              - Field: instanceId
                Type: spread
            PlatformVersion: "1.4.0"
            PropagateTags: TASK_DEFINITION
            TagList:
              - Key: Team
                Value: web
            TaskCount: 2
            TaskDefinitionArn: arn:aws:ecs:us-east-1:111122223333:task-definition/app:1
          Id:
            Fn::Sub:
              - terraform-b860c9${Part1}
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
          Input: "{}"
          RoleArn: arn:aws:iam::111122223333:role/app
        - Arn: arn:aws:sagemaker:us-east-1:111122223333:pipeline/train
          Id:
            Fn::Sub:
              - terraform-f88c66${Part1}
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
          SageMakerPipelineParameters:
            PipelineParameterList:
              - Name: epochs
                Value: "3"
  CloudwatchEventRuleOrdersFPLRCALXBC:
    Type: AWS::Events::Rule
    DependsOn:
      - CloudwatchEventBusAppATFJSBMREP
    Properties:
      Description: Orders
      EventBusName: app
      EventPattern:
        detail:
          note:
            - null
            - ""
        source:
          - shop
      Name: orders
      RoleArn: arn:aws:iam::111122223333:role/app
      State: ENABLED
      Tags:
        - Key: Team
          Value: web
      Targets:
        - AppSyncParameters:
            GraphQLOperation: mutation { ping }
          Arn: arn:aws:appsync:us-east-1:111122223333:endpoints/graphql-api/abc
          Id:
            Fn::Sub:
              - terraform-4f4fd9${Part1}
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
        - Arn:
            Fn::GetAtt:
              - CloudwatchEventApiDestinationHookOFRXPHGLTO
              - Arn
          HttpParameters:
            HeaderParameters:
              Env: prod
            PathParameterValues:
              - a
            QueryStringParameters:
              v: "1"
          Id:
            Fn::Sub:
              - terraform-f1ba42${Part1}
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
        - Arn: arn:aws:sqs:us-east-1:111122223333:jobs
          DeadLetterConfig:
            Arn: arn:aws:sqs:us-east-1:111122223333:jobs
          Id: queue
          InputPath: $.detail
          RetryPolicy:
            MaximumEventAgeInSeconds: 60
            MaximumRetryAttempts: 2
          RoleArn: arn:aws:iam::111122223333:role/app
          SqsParameters:
            MessageGroupId: a
        - Arn: arn:aws:kinesis:us-east-1:111122223333:stream/clicks
          Id:
            Fn::Sub:
              - terraform-2dea97${Part1}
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
          InputTransformer:
            InputPathsMap:
              id: $.id
            InputTemplate: "<id>"
          KinesisParameters:
            PartitionKeyPath: $.id
          RoleArn: arn:aws:iam::111122223333:role/app
Outputs:
  CloudwatchEventRuleNightlyName:
    Value:
      Fn::Sub:
        - nightly-ac1576${Part1}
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
  CloudwatchEventRuleOrdersId:
    Value: app/orders
