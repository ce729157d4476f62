ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  Category:
    Type: String
    Default: cloud_essd
Resources:
  EcsInstanceSetBuildersHJKQQMKFDO:
    Type: ALIYUN::ECS::InstanceGroup
    Properties:
      AllocatePublicIP: false
      DiskMappings:
        - Size: "200"
      ImageId: m-base
      InstanceChargeType: PostPaid
      InstanceType: ecs.c8i.xlarge
      InternetMaxBandwidthOut: 0
      MaxAmount: 3
      SecurityGroupIds:
        - sg-build
      VSwitchId: vsw-build
  EcsLaunchTemplateBuilderAHGEXMVLNH:
    Type: ALIYUN::ECS::LaunchTemplate
    Properties:
      LaunchTemplateName: builder
      SpotDuration: 1
  EssScalingConfigurationBuildersWWDRRGCMQA:
    Type: ALIYUN::ESS::ScalingConfiguration
    Properties:
      DiskMappings:
        - DeleteWithInstance: true
          Size: "200"
      ImageId: m-base
      InstanceName: ESS-Instance
      InstanceType: ecs.c8i.xlarge
      InternetMaxBandwidthOut: 0
      IoOptimized: optimized
      ScalingGroupId: asg-build
      SecurityGroupIds:
        - sg-build
      SystemDiskCategory: cloud_efficiency
  InstanceLaunchedIUGTQSLFWT:
    Type: ALIYUN::ECS::InstanceGroup
    Properties:
      AllocatePublicIP: false
      ImageId: m-base
      InstanceChargeType: PostPaid
      InstanceType: ecs.c8i.xlarge
      InternetMaxBandwidthOut: 0
      LaunchTemplateId:
        Fn::GetAtt:
          - EcsLaunchTemplateBuilderAHGEXMVLNH
          - LaunchTemplateId
      MaxAmount: 1
      SecurityGroupIds:
        - sg-build
      UpdatePolicy: ForAllInstances
      VSwitchId: vsw-build
  InstanceSaidACMTYYJESS:
    Type: ALIYUN::ECS::Instance
    Properties:
      AllocatePublicIP: false
      ImageId: m-base
      InstanceChargeType: PostPaid
      InstanceType: ecs.c8i.xlarge
      InternetMaxBandwidthOut: 0
      SecurityGroupIds:
        - sg-build
      SystemDiskCategory:
        Ref: Category
      SystemDiskPerformanceLevel: PL0
      VSwitchId: vsw-build
  InstanceUnsaidAndEncryptedHRSHLGXSRG:
    Type: ALIYUN::ECS::InstanceGroup
    Properties:
      AllocatePublicIP: false
      ImageId: m-base
      InstanceChargeType: PostPaid
      InstanceType: ecs.c8i.xlarge
      InternetMaxBandwidthOut: 0
      MaxAmount: 1
      SecurityGroupIds:
        - sg-build
      SystemDiskEncrypted: "true"
      UpdatePolicy: ForAllInstances
      VSwitchId: vsw-build
  InstanceUnsaidDTPNBKDKIO:
    Type: ALIYUN::ECS::Instance
    Properties:
      AllocatePublicIP: false
      DiskMappings:
        - Category: cloud_efficiency
          Size: "200"
      ImageId: m-base
      InstanceChargeType: PostPaid
      InstanceType: ecs.c8i.xlarge
      InternetMaxBandwidthOut: 0
      SecurityGroupIds:
        - sg-build
      VSwitchId: vsw-build
