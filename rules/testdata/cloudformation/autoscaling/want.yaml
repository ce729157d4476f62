AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  LaunchConfigurationNamedBlockDeviceMappings0DeviceName:
    Type: String
    Description: BlockDeviceMappings[0].DeviceName of aws_launch_configuration.named (main.tf:16), which could not be translated
Resources:
  AutoscalingGroupByNeedsHTUZBIBKFJ:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      HealthCheckGracePeriod: 300
      MaxSize: "8"
      MinSize: "0"
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateName:
              Fn::Sub:
                - terraform-ad1a49${Part1}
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
            Version:
              Fn::GetAtt:
                - LaunchTemplateWebSGHBFJUNIQ
                - LatestVersionNumber
          Overrides:
            - InstanceRequirements:
                AcceleratorCount:
                  Max: 2
                  Min: 1
                AcceleratorManufacturers:
                  - nvidia
                AcceleratorNames:
                  - t4
                AcceleratorTotalMemoryMiB:
                  Max: 65536
                  Min: 1024
                AcceleratorTypes:
                  - gpu
                AllowedInstanceTypes:
                  - g4dn.*
                BareMetal: excluded
                BaselineEbsBandwidthMbps:
                  Max: 10000
                  Min: 100
                BurstablePerformance: excluded
                CpuManufacturers:
                  - intel
                InstanceGenerations:
                  - current
                LocalStorage: required
                LocalStorageTypes:
                  - ssd
                MemoryGiBPerVCpu:
                  Max: 8
                  Min: 2
                MemoryMiB:
                  Max: 32768
                  Min: 4096
                NetworkBandwidthGbps:
                  Max: 25
                  Min: 1
                NetworkInterfaceCount:
                  Max: 8
                  Min: 1
                OnDemandMaxPricePercentageOverLowestPrice: 20
                RequireHibernateSupport: false
                SpotMaxPricePercentageOverLowestPrice: 50
                TotalLocalStorageGB:
                  Max: 1000
                  Min: 10
                VCpuCount:
                  Max: 8
                  Min: 2
            - InstanceRequirements:
                ExcludedInstanceTypes:
                  - t2.*
                MaxSpotPriceAsPercentageOfOptimalOnDemandPrice: 80
                MemoryMiB:
                  Min: 4096
                VCpuCount:
                  Min: 2
      VPCZoneIdentifier:
        - subnet-0123456789abcdef0
  AutoscalingGroupMixedWRUWSHDWPM:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      AutoScalingGroupName:
        Fn::Sub:
          - mixed-256e8e${Part1}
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
      CapacityRebalance: true
      Context: reserved
      DesiredCapacityType: units
      HealthCheckGracePeriod: 300
      MaxSize: "8"
      MinSize: "0"
      MixedInstancesPolicy:
        InstancesDistribution:
          OnDemandAllocationStrategy: prioritized
          OnDemandBaseCapacity: 1
          OnDemandPercentageAboveBaseCapacity: 0
          SpotAllocationStrategy: lowest-price
          SpotInstancePools: 2
          SpotMaxPrice: "0.1"
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId:
              Ref: LaunchTemplateWebSGHBFJUNIQ
            Version:
              Fn::GetAtt:
                - LaunchTemplateWebSGHBFJUNIQ
                - DefaultVersionNumber
          Overrides:
            - InstanceType: t3.large
              LaunchTemplateSpecification:
                LaunchTemplateId:
                  Ref: LaunchTemplateWebSGHBFJUNIQ
                Version:
                  Fn::GetAtt:
                    - LaunchTemplateWebSGHBFJUNIQ
                    - LatestVersionNumber
              WeightedCapacity: "2"
            - InstanceType: t4g.large
              LaunchTemplateSpecification:
                LaunchTemplateName: arm
                Version: "2"
              WeightedCapacity: "2"
      TrafficSources:
        - Identifier: arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde1
          Type: elbv2
        - Identifier: arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde4
          Type: elbv2
      VPCZoneIdentifier:
        - subnet-0123456789abcdef0
  AutoscalingGroupOutsideVAASTRHGZT:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      CapacityReservationSpecification:
        CapacityReservationPreference: default
        CapacityReservationTarget:
          CapacityReservationResourceGroupArns:
            - arn:aws:resource-groups:us-east-1:111122223333:group/hosts
      HealthCheckGracePeriod: 300
      LaunchTemplate:
        LaunchTemplateName: shared
        Version: "3"
      MaxSize: "1"
      MinSize: "0"
      VPCZoneIdentifier:
        - subnet-0123456789abcdef0
  AutoscalingGroupPlainQTSDTWSFBJ:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      AvailabilityZones:
        - us-east-1a
      HealthCheckGracePeriod: 300
      LaunchConfigurationName:
        Ref: LaunchConfigurationPlainQOSNVRMEMD
      MaxSize: "1"
      MinSize: "1"
      NotificationConfigurations:
        - NotificationTypes:
            - autoscaling:EC2_INSTANCE_LAUNCH
          TopicARN: arn:aws:sns:us-east-1:111122223333:scaling
      Tags:
        - Key: Name
          PropagateAtLaunch: true
          Value: plain
      TargetGroupARNs:
        - arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde3
  AutoscalingGroupWebGQWEYSIAVE:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      AutoScalingGroupName: web
      AvailabilityZoneDistribution:
        CapacityDistributionStrategy: balanced-only
      CapacityReservationSpecification:
        CapacityReservationPreference: capacity-reservations-first
        CapacityReservationTarget:
          CapacityReservationIds:
            - cr-0123456789abcdef0
      Cooldown: "120"
      DefaultInstanceWarmup: 30
      DesiredCapacity: "2"
      HealthCheckGracePeriod: 60
      HealthCheckType: ELB
      InstanceMaintenancePolicy:
        MaxHealthyPercentage: 120
        MinHealthyPercentage: 90
      LaunchTemplate:
        LaunchTemplateId:
          Ref: LaunchTemplateWebSGHBFJUNIQ
        Version:
          Fn::GetAtt:
            - LaunchTemplateWebSGHBFJUNIQ
            - LatestVersionNumber
      LifecycleHookSpecificationList:
        - DefaultResult: CONTINUE
          HeartbeatTimeout: 60
          LifecycleHookName: boot
          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
          NotificationMetadata: web
          NotificationTargetARN: arn:aws:sns:us-east-1:111122223333:hooks
          RoleARN: arn:aws:iam::111122223333:role/hooks
      LoadBalancerNames:
        - web
        - admin
      MaxInstanceLifetime: 86400
      MaxSize: "4"
      MetricsCollection:
        - Granularity: "1Minute"
          Metrics:
            - GroupMinSize
      MinSize: "1"
      NewInstancesProtectedFromScaleIn: true
      NotificationConfigurations:
        - NotificationTypes:
            - autoscaling:EC2_INSTANCE_LAUNCH
          TopicARN: arn:aws:sns:us-east-1:111122223333:scaling
      PlacementGroup: spread
      ServiceLinkedRoleARN: arn:aws:iam::111122223333:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling
      Tags:
        - Key: Name
          PropagateAtLaunch: true
          Value: web
        - Key: Flag
          PropagateAtLaunch: false
          Value: ""
      TargetGroupARNs:
        - arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde0
        - arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/web/0123456789abcde2
      TerminationPolicies:
        - OldestInstance
        - Default
      VPCZoneIdentifier:
        - subnet-0123456789abcdef0
  AutoscalingGroupWebWarmPoolNOXGWLCNAA:
    Type: AWS::AutoScaling::WarmPool
    Properties:
      AutoScalingGroupName:
        Ref: AutoscalingGroupWebGQWEYSIAVE
      InstanceReusePolicy:
        ReuseOnScaleIn: true
      MaxGroupPreparedCapacity: 3
      MinSize: 1
      PoolState: Stopped
  AutoscalingLifecycleHookWarmLMZUXLCNSV:
    Type: AWS::AutoScaling::LifecycleHook
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      DefaultResult: CONTINUE
      HeartbeatTimeout: 60
      LifecycleHookName: warm
      LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
      NotificationMetadata: web
      NotificationTargetARN: arn:aws:sns:us-east-1:111122223333:hooks
      RoleARN: arn:aws:iam::111122223333:role/hooks
  AutoscalingPolicyCustomXEPSFYEPIY:
    Type: AWS::AutoScaling::ScalingPolicy
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        CustomizedMetricSpecification:
          Dimensions:
            - Name: Tier
              Value: web
          MetricName: Busy
          Namespace: Web
          Period: 60
          Statistic: Average
          Unit: Percent
        DisableScaleIn: false
        TargetValue: 40
  AutoscalingPolicyForecastWKZNTAREJS:
    Type: AWS::AutoScaling::ScalingPolicy
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      PolicyType: PredictiveScaling
      PredictiveScalingConfiguration:
        MaxCapacityBreachBehavior: HonorMaxCapacity
        MetricSpecifications:
          - PredefinedLoadMetricSpecification:
              PredefinedMetricType: ALBTargetGroupRequestCount
              ResourceLabel: app/web/0123456789abcdef/targetgroup/web/0123456789abcdef
            PredefinedScalingMetricSpecification:
              PredefinedMetricType: ALBRequestCountPerTarget
              ResourceLabel: app/web/0123456789abcdef/targetgroup/web/0123456789abcdef
            TargetValue: 100
        Mode: ForecastOnly
  AutoscalingPolicyMathJMLTBKNTWG:
    Type: AWS::AutoScaling::ScalingPolicy
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        CustomizedMetricSpecification:
          Metrics:
            - Expression: jobs / 2
              Id: half
              Label: Half
              ReturnData: true
            - Id: jobs
              MetricStat:
                Metric:
                  Dimensions:
                    - Name: Tier
                      Value: web
                  MetricName: Jobs
                  Namespace: Web
                Period: 60
                Stat: Sum
                Unit: Count
              ReturnData: false
        DisableScaleIn: false
        TargetValue: 10
  AutoscalingPolicyOwnForecastSPYTWTDNOE:
    Type: AWS::AutoScaling::ScalingPolicy
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      PolicyType: PredictiveScaling
      PredictiveScalingConfiguration:
        MaxCapacityBreachBehavior: HonorMaxCapacity
        MetricSpecifications:
          - CustomizedCapacityMetricSpecification:
              MetricDataQueries:
                - Id: raw
                  MetricStat:
                    Metric:
                      Dimensions:
                        - Name: Tier
                          Value: web
                      MetricName: Workers
                      Namespace: Web
                    Stat: Sum
                    Unit: Count
                  ReturnData: false
                - Expression: FILL(raw, 0)
                  Id: filled
                  Label: Workers
                  ReturnData: true
            CustomizedLoadMetricSpecification:
              MetricDataQueries:
                - Id: raw
                  MetricStat:
                    Metric:
                      Dimensions:
                        - Name: Tier
                          Value: web
                      MetricName: Jobs
                      Namespace: Web
                    Stat: Sum
                    Unit: Count
                  ReturnData: false
                - Expression: FILL(raw, 0)
                  Id: filled
                  Label: Jobs
                  ReturnData: true
            CustomizedScalingMetricSpecification:
              MetricDataQueries:
                - Id: raw
                  MetricStat:
                    Metric:
                      Dimensions:
                        - Name: Tier
                          Value: web
                      MetricName: Backlog
                      Namespace: Web
                    Stat: Sum
                    Unit: Count
                  ReturnData: false
                - Expression: FILL(raw, 0)
                  Id: filled
                  Label: Backlog
                  ReturnData: true
            TargetValue: 20
        Mode: ForecastOnly
  AutoscalingPolicyPairQOBBOCGCHY:
    Type: AWS::AutoScaling::ScalingPolicy
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      PolicyType: PredictiveScaling
      PredictiveScalingConfiguration:
        MaxCapacityBreachBehavior: IncreaseMaxCapacity
        MaxCapacityBuffer: 10
        MetricSpecifications:
          - PredefinedMetricPairSpecification:
              PredefinedMetricType: ALBRequestCount
              ResourceLabel: app/web/0123456789abcdef/targetgroup/web/0123456789abcdef
            TargetValue: 100
        Mode: ForecastAndScale
        SchedulingBufferTime: 300
  AutoscalingPolicyRequestsQTBWRFUHRQ:
    Type: AWS::AutoScaling::ScalingPolicy
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        DisableScaleIn: true
        PredefinedMetricSpecification:
          PredefinedMetricType: ALBRequestCountPerTarget
          ResourceLabel: app/web/0123456789abcdef/targetgroup/web/0123456789abcdef
        TargetValue: 100
  AutoscalingPolicySimpleXTTCMSAJJO:
    Type: AWS::AutoScaling::ScalingPolicy
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AdjustmentType: PercentChangeInCapacity
      AutoScalingGroupName: web
      Cooldown: "120"
      MinAdjustmentMagnitude: 1
      PolicyType: SimpleScaling
      ScalingAdjustment: 25
  AutoscalingPolicyStepsWRQPFBRBJI:
    Type: AWS::AutoScaling::ScalingPolicy
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AdjustmentType: ChangeInCapacity
      AutoScalingGroupName: web
      EstimatedInstanceWarmup: 60
      MetricAggregationType: Maximum
      PolicyType: StepScaling
      StepAdjustments:
        - MetricIntervalLowerBound: 0
          MetricIntervalUpperBound: 10.5
          ScalingAdjustment: 1
        - MetricIntervalLowerBound: 10.5
          ScalingAdjustment: 2
  AutoscalingScheduleMorningZHEVUTXILR:
    Type: AWS::AutoScaling::ScheduledAction
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      DesiredCapacity: 4
      EndTime: "2041-01-01T00:00:00Z"
      MaxSize: 8
      Recurrence: "0 9 * * *"
      StartTime: "2040-01-01T00:00:00Z"
      TimeZone: Europe/Paris
  AutoscalingScheduleNightZLPNHOVEJF:
    Type: AWS::AutoScaling::ScheduledAction
    DependsOn:
      - AutoscalingGroupWebGQWEYSIAVE
      - AutoscalingGroupWebWarmPoolNOXGWLCNAA
    Properties:
      AutoScalingGroupName: web
      DesiredCapacity: 0
      MaxSize: 0
      MinSize: 0
      Recurrence: "0 21 * * *"
  LaunchConfigurationFullVYYVLJDVGQ:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      AssociatePublicIpAddress: true
      BlockDeviceMappings:
        - DeviceName: /dev/sdf
          Ebs:
            DeleteOnTermination: false
            Encrypted: true
            Iops: 3000
            SnapshotId: snap-0123456789abcdef0
            Throughput: 250
            VolumeSize: 50
            VolumeType: gp3
        - DeviceName: /dev/sdb
          VirtualName: ephemeral0
        - DeviceName: /dev/sdc
          NoDevice: true
      EbsOptimized: true
      IamInstanceProfile: web
      ImageId: ami-0123456789abcdef0
      InstanceMonitoring: false
      InstanceType: t3.small
      KeyName: deploy
      LaunchConfigurationName:
        Fn::Sub:
          - web-b9f205${Part1}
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
      MetadataOptions:
        HttpEndpoint: enabled
        HttpPutResponseHopLimit: 2
        HttpTokens: required
      PlacementTenancy: default
      SecurityGroups:
        - sg-0123456789abcdef0
      SpotPrice: "0.01"
      UserData: IyEvYmluL3NoCg==
  LaunchConfigurationNamedIHDDGFSTOA:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      BlockDeviceMappings:
        - DeviceName:
            Ref: LaunchConfigurationNamedBlockDeviceMappings0DeviceName
          Ebs:
            DeleteOnTermination: true
            Encrypted: true
            Iops: 3000
            Throughput: 125
            VolumeSize: 20
            VolumeType: gp3
      ImageId: ami-0123456789abcdef0
      InstanceMonitoring: true
      InstanceType: t3.small
      LaunchConfigurationName: named
      UserData: IyEvYmluL3No
  LaunchConfigurationPlainQOSNVRMEMD:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceMonitoring: true
      InstanceType: t3.small
  LaunchTemplateWebSGHBFJUNIQ:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: t3.small
      LaunchTemplateName:
        Fn::Sub:
          - terraform-ad1a49${Part1}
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
Outputs:
  Web:
    Value:
      Fn::Sub: ${AutoscalingGroupWebGQWEYSIAVE.AutoScalingGroupARN} ${AutoscalingPolicySimpleXTTCMSAJJO.PolicyName}
