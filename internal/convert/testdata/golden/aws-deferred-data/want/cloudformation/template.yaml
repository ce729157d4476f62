AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SsmParameterGroupValue:
    Type: String
    Description: Value of aws_ssm_parameter.group (main.tf:22), which could not be translated
  VpcByCidrId:
    Type: AWS::EC2::VPC::Id
    Description: What Terraform looks up as data.aws_vpc.by_cidr.id, for {cidr_block = 10.0.0.0/16}
Resources:
  SsmParameterGroupIAPPFEVRSV:
    Type: AWS::SSM::Parameter
    DependsOn:
      - VpcMainJRQRJIQUNS
    Properties:
      Name: /network/group
      Type: String
      Value:
        Ref: SsmParameterGroupValue
  SubnetAppEYYXIMXMSW:
    Type: AWS::EC2::Subnet
    DependsOn:
      - VpcMainJRQRJIQUNS
    Properties:
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcByCidrId
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
      Tags:
        - Key: Name
          Value: main
