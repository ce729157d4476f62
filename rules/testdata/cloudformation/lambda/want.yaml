AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  LambdaAliasLiveBNGKRQSGLE:
    Type: AWS::Lambda::Alias
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
    Properties:
      Description: Live
      FunctionName: api
      FunctionVersion:
        Fn::GetAtt:
          - LambdaFunctionApiVersionERVAAMZDDG
          - Version
      Name: live
      ProvisionedConcurrencyConfig:
        ProvisionedConcurrentExecutions: 2
      RoutingConfig:
        AdditionalVersionWeights:
          - FunctionVersion: "2"
            FunctionWeight: 0.1
  LambdaCapacityProviderMainCAFALVCQTZ:
    Type: AWS::Lambda::CapacityProvider
    Properties:
      CapacityProviderName: main
      CapacityProviderScalingConfig:
        MaxVCpuCount: 32
        ScalingMode: Manual
        ScalingPolicies:
          - PredefinedMetricType: LambdaCapacityProviderAverageCPUUtilization
            TargetValue: 50
      InstanceRequirements:
        AllowedInstanceTypes:
          - m7i.large
        Architectures:
          - x86_64
        ExcludedInstanceTypes:
          - m5.large
      KmsKeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      PermissionsConfig:
        CapacityProviderOperatorRoleArn: arn:aws:iam::111122223333:role/app
      Tags:
        - Key: Team
          Value: web
      VpcConfig:
        SecurityGroupIds:
          - sg-0123456789abcdef0
        SubnetIds:
          - subnet-0123456789abcdef0
  LambdaCodeSigningConfigMainRFJBXFFFWL:
    Type: AWS::Lambda::CodeSigningConfig
    Properties:
      AllowedPublishers:
        SigningProfileVersionArns:
          - arn:aws:signer:us-east-1:111122223333:/signing-profiles/release/abcdef1234
      CodeSigningPolicies:
        UntrustedArtifactOnDeployment: Enforce
      Description: Releases
      Tags:
        - Key: Team
          Value: web
  LambdaEventSourceMappingDocdbYMCAPCTIUG:
    Type: AWS::Lambda::EventSourceMapping
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      DocumentDBEventSourceConfig:
        CollectionName: orders
        DatabaseName: app
        FullDocument: UpdateLookup
      Enabled: true
      EventSourceArn: arn:aws:rds:us-east-1:111122223333:cluster:docs
      FunctionName: api
      StartingPosition: LATEST
  LambdaEventSourceMappingKafkaLFMEUOHJCQ:
    Type: AWS::Lambda::EventSourceMapping
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      Enabled: true
      FunctionName: api
      SelfManagedEventSource:
        Endpoints:
          KafkaBootstrapServers:
            - a.example.com:9092
            - b.example.com:9092
      SelfManagedKafkaEventSourceConfig:
        ConsumerGroupId: app
        SchemaRegistryConfig:
          AccessConfigs:
            - Type: BASIC_AUTH
              URI: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
          EventRecordFormat: JSON
          SchemaRegistryURI: https://registry.example.com
          SchemaValidationConfigs:
            - Attribute: VALUE
      StartingPosition: LATEST
      Topics:
        - orders
  LambdaEventSourceMappingMqTJZAUHDFVJ:
    Type: AWS::Lambda::EventSourceMapping
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      Enabled: true
      EventSourceArn: arn:aws:mq:us-east-1:111122223333:broker:app:b-1
      FunctionName: api
      Queues:
        - jobs
      SourceAccessConfigurations:
        - Type: BASIC_AUTH
          URI: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
  LambdaEventSourceMappingMskCTPXSUOKOT:
    Type: AWS::Lambda::EventSourceMapping
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      AmazonManagedKafkaEventSourceConfig:
        ConsumerGroupId: app
        SchemaRegistryConfig:
          AccessConfigs:
            - Type: BASIC_AUTH
              URI: arn:aws:secretsmanager:us-east-1:111122223333:secret:app-AbCdEf
          EventRecordFormat: JSON
          SchemaRegistryURI: https://registry.example.com
          SchemaValidationConfigs:
            - Attribute: VALUE
      Enabled: true
      EventSourceArn: arn:aws:kafka:us-east-1:111122223333:cluster/app/1
      FunctionName: api
      ProvisionedPollerConfig:
        MaximumPollers: 4
        MinimumPollers: 1
        PollerGroupName: app
      StartingPosition: LATEST
      Topics:
        - orders
  LambdaEventSourceMappingQueueCCBJPICPAW:
    Type: AWS::Lambda::EventSourceMapping
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      Enabled: true
      EventSourceArn: arn:aws:sqs:us-east-1:111122223333:jobs
      FunctionName: api
      ScalingConfig:
        MaximumConcurrency: 5
  LambdaEventSourceMappingStreamSIGVZFQPEH:
    Type: AWS::Lambda::EventSourceMapping
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      BatchSize: 50
      BisectBatchOnFunctionError: true
      DestinationConfig:
        OnFailure:
          Destination: arn:aws:sqs:us-east-1:111122223333:jobs
      Enabled: false
      EventSourceArn: arn:aws:kinesis:us-east-1:111122223333:stream/clicks
      FilterCriteria:
        Filters:
          - Pattern: '{"data":{"kind":["click"]}}'
      FunctionName: api
      FunctionResponseTypes:
        - ReportBatchItemFailures
      KmsKeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      MaximumBatchingWindowInSeconds: 5
      MaximumRecordAgeInSeconds: 600
      MaximumRetryAttempts: 0
      MetricsConfig:
        Metrics:
          - EventCount
      ParallelizationFactor: 2
      StartingPosition: LATEST
      Tags:
        - Key: Team
          Value: web
      TumblingWindowInSeconds: 30
  LambdaFunctionApiAOSEVFSFJH:
    Type: AWS::Lambda::Function
    Properties:
      Architectures:
        - arm64
      Code:
        S3Bucket: example-code
        S3Key: api.zip
        S3ObjectVersion: "3"
        SourceKMSKeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      CodeSigningConfigArn:
        Ref: LambdaCodeSigningConfigMainRFJBXFFFWL
      DeadLetterConfig:
        TargetArn: arn:aws:sqs:us-east-1:111122223333:jobs
      Description: Orders
      Environment:
        Variables:
          EMPTY: ""
          STAGE: prod
      EphemeralStorage:
        Size: 1024
      FileSystemConfigs:
        - Arn: arn:aws:elasticfilesystem:us-east-1:111122223333:access-point/fsap-0123456789abcdef0
          LocalMountPath: /mnt/data
      FunctionName: api
      Handler: app.main
      KmsKeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      Layers:
        - Ref: LambdaLayerVersionDepsXRYHWMKEGQ
      LoggingConfig:
        ApplicationLogLevel: INFO
        LogFormat: JSON
        LogGroup: api
        SystemLogLevel: WARN
      MemorySize: 512
      PackageType: Zip
      RecursiveLoop: Allow
      ReservedConcurrentExecutions: 5
      Role: arn:aws:iam::111122223333:role/app
      Runtime: python3.13
      Tags:
        - Key: Team
          Value: web
      Timeout: 20
      TracingConfig:
        Mode: Active
      VpcConfig:
        Ipv6AllowedForDualStack: true
        SecurityGroupIds:
          - sg-0123456789abcdef0
        SubnetIds:
          - subnet-0123456789abcdef0
  LambdaFunctionApiVersionERVAAMZDDG:
    Type: AWS::Lambda::Version
    Properties:
      FunctionName:
        Ref: LambdaFunctionApiAOSEVFSFJH
  LambdaFunctionEventInvokeConfigApiSPNTCREMYY:
    Type: AWS::Lambda::EventInvokeConfig
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      DestinationConfig:
        OnFailure:
          Destination: arn:aws:sqs:us-east-1:111122223333:jobs
        OnSuccess:
          Destination: arn:aws:sns:us-east-1:111122223333:ops
      FunctionName: api
      MaximumEventAgeInSeconds: 60
      MaximumRetryAttempts: 0
      Qualifier: $LATEST
  LambdaFunctionImageJXBOXBRQJH:
    Type: AWS::Lambda::Function
    Properties:
      CapacityProviderConfig:
        LambdaManagedInstancesCapacityProviderConfig:
          CapacityProviderArn:
            Fn::GetAtt:
              - LambdaCapacityProviderMainCAFALVCQTZ
              - Arn
          ExecutionEnvironmentMemoryGiBPerVCpu: 4
          PerExecutionEnvironmentMaxConcurrency: 8
      Code:
        ImageUri: "111122223333.dkr.ecr.us-east-1.amazonaws.com/app:1"
      FunctionName: image
      ImageConfig:
        Command:
          - run
        EntryPoint:
          - /app
        WorkingDirectory: /srv
      MemorySize: 128
      PackageType: Image
      PublishToLatestPublished: true
      Role: arn:aws:iam::111122223333:role/app
      Timeout: 3
  LambdaFunctionLocalIJEMZTIWBD:
    Type: AWS::Lambda::Function
    Properties:
      Code: assets/6a4082f0ad4caf95dec9.zip
      FunctionName: local
      Handler: app.main
      MemorySize: 128
      PackageType: Zip
      Role: arn:aws:iam::111122223333:role/app
      Runtime: python3.13
      Timeout: 3
  LambdaFunctionSnapJARGJADTMH:
    Type: AWS::Lambda::Function
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      Code:
        S3Bucket: example-code
        S3Key: snap.zip
      DurableConfig:
        ExecutionTimeout: 600
        RetentionPeriodInDays: 7
      FunctionName: snap
      Handler: app.main
      MemorySize: 128
      PackageType: Zip
      Role: arn:aws:iam::111122223333:role/app
      Runtime: python3.13
      SnapStart:
        ApplyOn: PublishedVersions
      TenancyConfig:
        TenantIsolationMode: PER_TENANT
      Timeout: 3
  LambdaFunctionSnapVersionQVGYIKUUFA:
    Type: AWS::Lambda::Version
    Properties:
      FunctionName:
        Ref: LambdaFunctionSnapJARGJADTMH
  LambdaFunctionUrlPrivateABTKWDJKZR:
    Type: AWS::Lambda::Url
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      AuthType: AWS_IAM
      TargetFunctionArn: api
  LambdaFunctionUrlPublicIUBSIHJSLM:
    Type: AWS::Lambda::Url
    DependsOn:
      - LambdaAliasLiveBNGKRQSGLE
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      AuthType: NONE
      Cors:
        AllowCredentials: true
        AllowHeaders:
          - date
        AllowMethods:
          - GET
        AllowOrigins:
          - https://example.com
        ExposeHeaders:
          - date
        MaxAge: 60
      InvokeMode: RESPONSE_STREAM
      Qualifier: live
      TargetFunctionArn: api
  LambdaFunctionUrlPublicPublicInvokeOJOHUHCAET:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName:
        Fn::GetAtt:
          - LambdaFunctionUrlPublicIUBSIHJSLM
          - FunctionArn
      InvokedViaFunctionUrl: true
      Principal: "*"
  LambdaFunctionUrlPublicPublicUrlZRTUTMMZMG:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunctionUrl
      FunctionName:
        Fn::GetAtt:
          - LambdaFunctionUrlPublicIUBSIHJSLM
          - FunctionArn
      FunctionUrlAuthType: NONE
      Principal: "*"
  LambdaLayerVersionDepsXRYHWMKEGQ:
    Type: AWS::Lambda::LayerVersion
    Properties:
      CompatibleArchitectures:
        - arm64
      CompatibleRuntimes:
        - python3.13
      Content:
        S3Bucket: example-code
        S3Key: deps.zip
        S3ObjectVersion: "1"
      Description: Libraries
      LayerName: deps
      LicenseInfo: MIT
  LambdaLayerVersionLocalHUOEHQVARD:
    Type: AWS::Lambda::LayerVersion
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      Content: assets/6a4082f0ad4caf95dec9.zip
      LayerName: local
  LambdaLayerVersionPermissionOrgLXDCPJNGFZ:
    Type: AWS::Lambda::LayerVersionPermission
    Properties:
      Action: lambda:GetLayerVersion
      LayerVersionArn:
        Fn::Sub:
          - arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:layer:deps:${Part1}
          - Part1:
              Fn::Select:
                - 7
                - Fn::Split:
                    - ":"
                    - Ref: LambdaLayerVersionDepsXRYHWMKEGQ
      OrganizationId: o-abcdef1234
      Principal: "*"
  LambdaPermissionSnsBHVMQQNICO:
    Type: AWS::Lambda::Permission
    DependsOn:
      - LambdaAliasLiveBNGKRQSGLE
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      Action: lambda:InvokeFunction
      EventSourceToken: token
      FunctionName: api:live
      Principal: sns.amazonaws.com
      SourceAccount: "111122223333"
      SourceArn: arn:aws:sns:us-east-1:111122223333:ops
  LambdaPermissionUrlQWJLPFYPZV:
    Type: AWS::Lambda::Permission
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      Action: lambda:InvokeFunctionUrl
      FunctionName: api
      FunctionUrlAuthType: AWS_IAM
      Principal: "*"
      PrincipalOrgID: o-abcdef1234
  LambdaPermissionViaUrlAQTURCSCZJ:
    Type: AWS::Lambda::Permission
    DependsOn:
      - LambdaFunctionApiAOSEVFSFJH
      - LambdaFunctionApiVersionERVAAMZDDG
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: api
      InvokedViaFunctionUrl: true
      Principal: "111122223333"
Outputs:
  LambdaAliasLiveInvokeArn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LambdaAliasLiveBNGKRQSGLE}/invocations
  LambdaFunctionApiQualifiedInvokeArn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LambdaFunctionApiVersionERVAAMZDDG}/invocations
  LambdaFunctionLocalQualifiedArn:
    Value:
      Fn::Sub: ${LambdaFunctionLocalIJEMZTIWBD.Arn}:$LATEST
  LambdaFunctionLocalVersion:
    Value: $LATEST
  LambdaFunctionUrlPublicUrlId:
    Value:
      Fn::Select:
        - 0
        - Fn::Split:
            - "."
            - Fn::Select:
                - 2
                - Fn::Split:
                    - /
                    - Fn::GetAtt:
                        - LambdaFunctionUrlPublicIUBSIHJSLM
                        - FunctionUrl
  LambdaLayerVersionDepsLayerArn:
    Value:
      Fn::Sub:
        - arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:layer:${Part1}
        - Part1:
            Fn::Select:
              - 6
              - Fn::Split:
                  - ":"
                  - Ref: LambdaLayerVersionDepsXRYHWMKEGQ
