ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  Name:
    Type: String
    Description: Prefix of every name
    Default: shop
Resources:
  VpcMainQAAJYYTZTZ:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "172.16.0.0/16"
      EnableIpv6: false
      Tags:
        - Key: Team
          Value: web
      VpcName:
        Ref: Name
  VswitchApp0SBUDBDFUXK:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "172.16.0.0/24"
      VSwitchName:
        Fn::Sub: ${Name}-0
      VpcId:
        Fn::GetAtt:
          - VpcMainQAAJYYTZTZ
          - VpcId
      ZoneId: cn-hangzhou-h
  VswitchApp1TZFHYSMYTJ:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "172.16.1.0/24"
      VSwitchName:
        Fn::Sub: ${Name}-1
      VpcId:
        Fn::GetAtt:
          - VpcMainQAAJYYTZTZ
          - VpcId
      ZoneId: cn-hangzhou-i
Outputs:
  VswitchIds:
    Value:
      - Fn::GetAtt:
          - VswitchApp0SBUDBDFUXK
          - VSwitchId
      - Fn::GetAtt:
          - VswitchApp1TZFHYSMYTJ
          - VSwitchId
