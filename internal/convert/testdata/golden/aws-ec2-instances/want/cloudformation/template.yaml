AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Exposed:
    Type: String
    Default: "true"
    AllowedValues:
      - "true"
      - "false"
  Size:
    Type: String
Resources:
  InstanceBastionWNRUSLXGJE:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0a1b2c3d
      InstanceType: t3.nano
      NetworkInterfaces:
        - AssociatePublicIpAddress:
            Ref: Exposed
          DeviceIndex: "0"
          SubnetId:
            Ref: SubnetBackLTDQVLRNDV
  InstanceCopyVOIJRCBBOH:
    Type: AWS::EC2::Instance
    Properties:
      CreditSpecification:
        CPUCredits: unlimited
      DisableApiTermination: false
      EbsOptimized: true
      HibernationOptions:
        Configured: false
      InstanceType: t3a.small
      LaunchTemplate:
        LaunchTemplateId:
          Ref: LaunchTemplateGuardedOUSXHIHVID
        Version:
          Fn::GetAtt:
            - LaunchTemplateGuardedOUSXHIHVID
            - DefaultVersionNumber
      Monitoring: false
  InstanceGuestJLDPQCZYAY:
    Type: AWS::EC2::Instance
    Properties:
      CreditSpecification:
        CPUCredits: standard
      ImageId: ami-0a1b2c3d
      InstanceType:
        Ref: Size
      SubnetId: subnet-0a1b2c3d
  InstanceTenantLYQNDWICBZ:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0a1b2c3d
      InstanceType: t3.nano
      SubnetId: subnet-1a1b2c3d
  InstanceTrainerOGGFTYMBHB:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0a1b2c3d
      InstanceType: trn1.2xlarge
      SubnetId:
        Ref: SubnetBackLTDQVLRNDV
  InstanceWebVJUQRBYEXT:
    Type: AWS::EC2::Instance
    Properties:
      CreditSpecification:
        CPUCredits: standard
      ImageId: ami-0a1b2c3d
      InstanceType: t4g.small
      SubnetId:
        Ref: SubnetFrontCZRBDYFJLU
  LaunchTemplateGuardedOUSXHIHVID:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        DisableApiTermination: true
        EbsOptimized: true
        ImageId: ami-0a1b2c3d
        Monitoring:
          Enabled: true
      LaunchTemplateName:
        Fn::Sub:
          - terraform-0f4fd9${Part1}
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
  SubnetBackLTDQVLRNDV:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "172.16.2.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcSitePSKQZOPEBJ
  SubnetFrontCZRBDYFJLU:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "172.16.1.0/24"
      MapPublicIpOnLaunch: true
      VpcId:
        Ref: VpcSitePSKQZOPEBJ
  VpcSitePSKQZOPEBJ:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "172.16.0.0/16"
      EnableDnsHostnames: true
      EnableDnsSupport: true
      InstanceTenancy: default
Outputs:
  Bastion:
    Value:
      Fn::GetAtt:
        - InstanceBastionWNRUSLXGJE
        - PublicIp
  Guest:
    Value:
      Fn::GetAtt:
        - InstanceGuestJLDPQCZYAY
        - PublicIp
  Tenant:
    Value:
      Fn::GetAtt:
        - InstanceTenantLYQNDWICBZ
        - PublicIp
  Trainer:
    Value: "[] []"
  Web:
    Value:
      Fn::Sub: ${InstanceWebVJUQRBYEXT.PublicIp} ${InstanceWebVJUQRBYEXT.PublicDnsName}
