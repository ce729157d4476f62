AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AppautoscalingPolicyCustomGXNJPRCPIM:
    Type: AWS::ApplicationAutoScaling::ScalingPolicy
    DependsOn:
      - AppautoscalingTargetWebZPNSLFHRRT
    Properties:
      PolicyName: custom
      PolicyType: TargetTrackingScaling
      ResourceId: service/main/web
      ScalableDimension: ecs:service:DesiredCount
      ServiceNamespace: ecs
      TargetTrackingScalingPolicyConfiguration:
        CustomizedMetricSpecification:
          Dimensions:
            - Name: Queue
              Value: jobs
          MetricName: Backlog
          Namespace: App
          Statistic: Average
          Unit: Count
        ScaleInCooldown: 0
        ScaleOutCooldown: 0
        TargetValue: 5
  AppautoscalingPolicyRequestsNSNKLDYFUU:
    Type: AWS::ApplicationAutoScaling::ScalingPolicy
    DependsOn:
      - AppautoscalingTargetWebZPNSLFHRRT
    Properties:
      PolicyName: requests
      PolicyType: TargetTrackingScaling
      ResourceId: service/main/web
      ScalableDimension: ecs:service:DesiredCount
      ServiceNamespace: ecs
      TargetTrackingScalingPolicyConfiguration:
        DisableScaleIn: true
        PredefinedMetricSpecification:
          PredefinedMetricType: ALBRequestCountPerTarget
          ResourceLabel: app/web/0a1b/targetgroup/web/0a1b
        ScaleInCooldown: 60
        ScaleOutCooldown: 30
        TargetValue: 100
  AppautoscalingPolicyStepISWTUMVXOO:
    Type: AWS::ApplicationAutoScaling::ScalingPolicy
    DependsOn:
      - AppautoscalingTargetWebZPNSLFHRRT
    Properties:
      PolicyName: step
      PolicyType: StepScaling
      ResourceId: service/main/web
      ScalableDimension: ecs:service:DesiredCount
      ServiceNamespace: ecs
      StepScalingPolicyConfiguration:
        AdjustmentType: PercentChangeInCapacity
        Cooldown: 60
        MetricAggregationType: Average
        MinAdjustmentMagnitude: 1
        StepAdjustments:
          - MetricIntervalLowerBound: 0
            MetricIntervalUpperBound: 10
            ScalingAdjustment: 10
          - MetricIntervalLowerBound: 10
            ScalingAdjustment: 50
  AppautoscalingTargetWebZPNSLFHRRT:
    Type: AWS::ApplicationAutoScaling::ScalableTarget
    DependsOn:
      - EcsClusterMainRNVCGUMWII
      - EcsServiceWebUMXXHVIGIT
    Properties:
      MaxCapacity: 4
      MinCapacity: 1
      ResourceId: service/main/web
      RoleARN: arn:aws:iam::111122223333:role/app
      ScalableDimension: ecs:service:DesiredCount
      ScheduledActions:
        - ScalableTargetAction:
            MaxCapacity: 1
            MinCapacity: 0
          Schedule: cron(0 22 * * ? *)
          ScheduledActionName: night
      ServiceNamespace: ecs
      SuspendedState:
        DynamicScalingInSuspended: true
        DynamicScalingOutSuspended: false
        ScheduledScalingSuspended: false
  EcrPullThroughCacheRuleHubDUBWFILCYQ:
    Type: AWS::ECR::PullThroughCacheRule
    Properties:
      CredentialArn: arn:aws:secretsmanager:us-east-1:111122223333:secret:ecr-pullthroughcache/app-a1b2c3
      CustomRoleArn: arn:aws:iam::111122223333:role/app
      EcrRepositoryPrefix: hub
      UpstreamRegistryUrl: registry.example.com
      UpstreamRepositoryPrefix: library
  EcrRegistryScanningConfigurationAllNHRYKIDCZN:
    Type: AWS::ECR::RegistryScanningConfiguration
    Properties:
      Rules:
        - RepositoryFilters:
            - Filter: "*"
              FilterType: WILDCARD
          ScanFrequency: SCAN_ON_PUSH
      ScanType: BASIC
  EcrRepositoryAppNFDCQLFMYP:
    Type: AWS::ECR::Repository
    Properties:
      EmptyOnDelete: true
      EncryptionConfiguration:
        EncryptionType: KMS
        KmsKey: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      ImageScanningConfiguration:
        ScanOnPush: true
      ImageTagMutability: IMMUTABLE_WITH_EXCLUSION
      ImageTagMutabilityExclusionFilters:
        - ImageTagMutabilityExclusionFilterType: WILDCARD
          ImageTagMutabilityExclusionFilterValue: latest*
      LifecyclePolicy:
        LifecyclePolicyText: '{"rules":[{"action":{"type":"expire"},"rulePriority":1,"selection":{"countNumber":30,"countType":"imageCountMoreThan","tagStatus":"any"}}]}'
      RepositoryName: app
      RepositoryPolicyText:
        Statement:
          - Action: ecr:BatchGetImage
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:role/app
        Version: "2012-10-17"
      Tags:
        - Key: team
          Value: web
  EcsCapacityProviderHostsHVOVXYDUNB:
    Type: AWS::ECS::CapacityProvider
    Properties:
      AutoScalingGroupProvider:
        AutoScalingGroupArn: hosts
        ManagedDraining: ENABLED
        ManagedScaling:
          InstanceWarmupPeriod: 60
          MaximumScalingStepSize: 4
          MinimumScalingStepSize: 1
          Status: ENABLED
          TargetCapacity: 90
        ManagedTerminationProtection: DISABLED
      Name: hosts
      Tags:
        - Key: team
          Value: web
  EcsClusterCapacityProvidersMainJJMHTSAMRR:
    Type: AWS::ECS::ClusterCapacityProviderAssociations
    DependsOn:
      - EcsCapacityProviderHostsHVOVXYDUNB
      - EcsClusterMainRNVCGUMWII
    Properties:
      CapacityProviders:
        - hosts
      Cluster: main
      DefaultCapacityProviderStrategy: []
  EcsClusterMainRNVCGUMWII:
    Type: AWS::ECS::Cluster
    Properties:
      ClusterName: main
      ClusterSettings:
        - Name: containerInsights
          Value: enabled
      Configuration:
        ExecuteCommandConfiguration:
          KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
          LogConfiguration:
            CloudWatchEncryptionEnabled: true
            CloudWatchLogGroupName: exec
            S3BucketName: logs
            S3EncryptionEnabled: true
            S3KeyPrefix: exec
          Logging: OVERRIDE
        ManagedStorageConfiguration:
          FargateEphemeralStorageKmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
          KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
      ServiceConnectDefaults:
        Namespace: main
      Tags:
        - Key: team
          Value: web
  EcsClusterProvider3TJNCGKRNBV:
    Type: AWS::ECS::Cluster
    Properties:
      CapacityProviders:
        - FARGATE
      ClusterName: old
      DefaultCapacityProviderStrategy:
        - CapacityProvider: FARGATE
          Weight: 1
  EcsServiceAgentNTCEQDCOFL:
    Type: AWS::ECS::Service
    Properties:
      EnableECSManagedTags: false
      EnableExecuteCommand: false
      SchedulingStrategy: DAEMON
      ServiceName: agent
      TaskDefinition: agent:1
  EcsServiceHostsWDNWMEKFJB:
    Type: AWS::ECS::Service
    Properties:
      DeploymentConfiguration:
        MaximumPercent: 200
        MinimumHealthyPercent: 100
      DesiredCount: 0
      EnableECSManagedTags: false
      EnableExecuteCommand: false
      LaunchType: EC2
      LoadBalancers:
        - ContainerName: web
          ContainerPort: 80
          LoadBalancerName: classic
      PlacementConstraints:
        - Expression: attribute:tier == web
          Type: memberOf
      PlacementStrategies:
        - Field: cpu
          Type: binpack
      Role: arn:aws:iam::111122223333:role/app
      SchedulingStrategy: REPLICA
      ServiceName: hosts
      ServiceRegistries:
        - ContainerName: web
          ContainerPort: 80
          Port: 80
          RegistryArn: arn:aws:servicediscovery:us-east-1:111122223333:service/srv-0a1b
      TaskDefinition:
        Fn::Sub:
          - web:${Part1}
          - Part1:
              Fn::Select:
                - 6
                - Fn::Split:
                    - ":"
                    - Ref: EcsTaskDefinitionWebJZQSQDZYLG
  EcsServiceWebUMXXHVIGIT:
    Type: AWS::ECS::Service
    Properties:
      AvailabilityZoneRebalancing: ENABLED
      CapacityProviderStrategy:
        - Base: 1
          CapacityProvider: FARGATE
          Weight: 1
      Cluster:
        Fn::GetAtt:
          - EcsClusterMainRNVCGUMWII
          - Arn
      DeploymentConfiguration:
        Alarms:
          AlarmNames:
            - errors
          Enable: true
          Rollback: true
        BakeTimeInMinutes: 5
        DeploymentCircuitBreaker:
          Enable: true
          Rollback: true
        MaximumPercent: 150
        MinimumHealthyPercent: 50
        Strategy: ROLLING
      DeploymentController:
        Type: ECS
      DesiredCount: 2
      EnableECSManagedTags: true
      EnableExecuteCommand: true
      HealthCheckGracePeriodSeconds: 30
      LoadBalancers:
        - ContainerName: web
          ContainerPort: 80
          TargetGroupArn: arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0a1b
      NetworkConfiguration:
        AwsvpcConfiguration:
          AssignPublicIp: ENABLED
          SecurityGroups:
            - sg-0a1b2c3d
          Subnets:
            - subnet-0a1b2c3d
            - subnet-1a1b2c3d
      PlatformVersion: LATEST
      SchedulingStrategy: REPLICA
      ServiceConnectConfiguration:
        Enabled: true
        LogConfiguration:
          LogDriver: awslogs
          Options:
            awslogs-group: proxy
          SecretOptions:
            - Name: token
              ValueFrom: arn:aws:secretsmanager:us-east-1:111122223333:secret:ecr-pullthroughcache/app-a1b2c3
        Namespace: main
        Services:
          - ClientAliases:
              - DnsName: web
                Port: 80
            DiscoveryName: web
            IngressPortOverride: 8080
            PortName: http
            Timeout:
              IdleTimeoutSeconds: 60
              PerRequestTimeoutSeconds: 30
      ServiceName: web
      Tags:
        - Key: team
          Value: web
      TaskDefinition:
        Ref: EcsTaskDefinitionWebJZQSQDZYLG
  EcsTaskDefinitionWebJZQSQDZYLG:
    Type: AWS::ECS::TaskDefinition
    Properties:
      ContainerDefinitions:
        - DockerLabels:
            team: web
          Environment:
            - Name: EMPTY
              Value: ""
          Essential: true
          Image:
            Fn::Sub: ${EcrRepositoryAppNFDCQLFMYP.RepositoryUri}:1
          LinuxParameters:
            Capabilities:
              Drop:
                - ALL
          LogConfiguration:
            LogDriver: awslogs
            Options:
              awslogs-group: web
              awslogs-region: us-east-1
          Name: web
          PortMappings:
            - ContainerPort: 80
              Name: http
      Cpu: "256"
      EnableFaultInjection: false
      EphemeralStorage:
        SizeInGiB: 30
      ExecutionRoleArn: arn:aws:iam::111122223333:role/app
      Family: web
      IpcMode: task
      Memory: "512"
      NetworkMode: awsvpc
      PidMode: task
      PlacementConstraints:
        - Expression: attribute:tier == web
          Type: memberOf
      ProxyConfiguration:
        ContainerName: web
        ProxyConfigurationProperties:
          - Name: AppPorts
            Value: "80"
        Type: APPMESH
      RequiresCompatibilities:
        - EC2
      RuntimePlatform:
        CpuArchitecture: ARM64
        OperatingSystemFamily: LINUX
      Tags:
        - Key: team
          Value: web
      TaskRoleArn: arn:aws:iam::111122223333:role/app
      Volumes:
        - ConfiguredAtLaunch: false
          Host:
            SourcePath: /data
          Name: host
        - DockerVolumeConfiguration:
            Autoprovision: true
            Driver: local
            DriverOpts:
              type: tmpfs
            Labels:
              team: web
            Scope: shared
          Name: docker
        - EFSVolumeConfiguration:
            AuthorizationConfig:
              AccessPointId: fsap-0a1b2c3d
              IAM: ENABLED
            FilesystemId: fs-0a1b2c3d
            RootDirectory: /
            TransitEncryption: ENABLED
            TransitEncryptionPort: 2999
          Name: efs
  EcsTaskSetBlueYDZOSMXQUD:
    Type: AWS::ECS::TaskSet
    Properties:
      Cluster:
        Fn::GetAtt:
          - EcsClusterMainRNVCGUMWII
          - Arn
      ExternalId: blue
      LaunchType: FARGATE
      LoadBalancers:
        - ContainerName: web
          ContainerPort: 80
          TargetGroupArn: arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0a1b
      NetworkConfiguration:
        AwsVpcConfiguration:
          AssignPublicIp: ENABLED
          SecurityGroups:
            - sg-0a1b2c3d
          Subnets:
            - subnet-0a1b2c3d
            - subnet-1a1b2c3d
      PlatformVersion: LATEST
      Scale:
        Unit: PERCENT
        Value: 50
      Service: external
      Tags:
        - Key: team
          Value: web
      TaskDefinition:
        Ref: EcsTaskDefinitionWebJZQSQDZYLG
