AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  AmiBaseId:
    Type: AWS::EC2::Image::Id
    Description: What Terraform looks up as data.aws_ami.base.id, for {most_recent = true, owners = [self]}
  AvailabilityZonesUpNames0:
    Type: String
    Description: What Terraform looks up as data.aws_availability_zones.up.names[0], for {state = available}. Leave it empty to have the stack supply it
    Default: ""
  SsmParameterLinuxValue:
    Type: AWS::SSM::Parameter::Value<String>
    Description: What Terraform looks up as data.aws_ssm_parameter.linux.value, for {name = /aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}
    Default: /aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64
  VpcSharedId:
    Type: AWS::EC2::VPC::Id
    Description: What Terraform looks up as data.aws_vpc.shared.id, for {tags = {Name = shared}}
Conditions:
  NoAvailabilityZonesUpNames0:
    Fn::Equals:
      - Ref: AvailabilityZonesUpNames0
      - ""
Resources:
  InstanceAppJEWKTBPJRB:
    Type: AWS::EC2::Instance
    Properties:
      ImageId:
        Ref: AmiBaseId
      InstanceType: t3.small
      SubnetId:
        Ref: SubnetAppEYYXIMXMSW
  InstanceBastionWNRUSLXGJE:
    Type: AWS::EC2::Instance
    Properties:
      ImageId:
        Ref: SsmParameterLinuxValue
      InstanceType: t3.nano
  SubnetAppEYYXIMXMSW:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone:
        Fn::If:
          - NoAvailabilityZonesUpNames0
          - Fn::Select:
              - 0
              - Fn::GetAZs: ""
          - Ref: AvailabilityZonesUpNames0
      CidrBlock: "10.0.8.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcSharedId
