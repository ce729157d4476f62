ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  Stage:
    Type: String
    Default: dev
Conditions:
  IsProd:
    Fn::Equals:
      - Ref: Stage
      - prod
Resources:
  Guard:
    Type: ALIYUN::ECS::SecurityGroup
    Condition: IsProd
    Properties:
      VpcId:
        Ref: VpcMainQAAJYYTZTZ
  VpcMainQAAJYYTZTZ:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableIpv6: true
