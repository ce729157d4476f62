ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  VpcMainQAAJYYTZTZ:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableIpv6: false
  VswitchApp0SBUDBDFUXK:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "10.0.0.0/24"
      VpcId:
        Fn::GetAtt:
          - VpcMainQAAJYYTZTZ
          - VpcId
      ZoneId: cn-hangzhou-h
  VswitchApp1TZFHYSMYTJ:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "10.0.1.0/24"
      VpcId:
        Fn::GetAtt:
          - VpcMainQAAJYYTZTZ
          - VpcId
      ZoneId: cn-hangzhou-h
