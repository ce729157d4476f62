ROSTemplateFormatVersion: "2015-09-01"
Description: Imports live resources; written by stackferry
Resources:
  VpcMainQAAJYYTZTZ:
    Type: ALIYUN::ECS::VPC
    DeletionPolicy: Retain
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableIpv6: false
  VswitchApp0SBUDBDFUXK:
    Type: ALIYUN::ECS::VSwitch
    DeletionPolicy: Retain
    Properties:
      CidrBlock: "10.0.0.0/24"
      VpcId:
        Fn::GetAtt:
          - VpcMainQAAJYYTZTZ
          - VpcId
      ZoneId: cn-hangzhou-h
  VswitchApp1TZFHYSMYTJ:
    Type: ALIYUN::ECS::VSwitch
    DeletionPolicy: Retain
    Properties:
      CidrBlock: "10.0.1.0/24"
      VpcId:
        Fn::GetAtt:
          - VpcMainQAAJYYTZTZ
          - VpcId
      ZoneId: cn-hangzhou-h
