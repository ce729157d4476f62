ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  VpcMainQAAJYYTZTZVpcId:
    Type: String
Resources:
  VswitchApp1TZFHYSMYTJ:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "10.0.1.0/24"
      VpcId:
        Ref: VpcMainQAAJYYTZTZVpcId
      ZoneId: cn-hangzhou-h
  VswitchApp2JGIVQMUHMK:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "10.0.2.0/24"
      VpcId:
        Ref: VpcMainQAAJYYTZTZVpcId
      ZoneId: cn-hangzhou-h
Outputs:
  VswitchApp1TZFHYSMYTJVSwitchId:
    Value:
      Fn::GetAtt:
        - VswitchApp1TZFHYSMYTJ
        - VSwitchId
  VswitchApp2JGIVQMUHMKVSwitchId:
    Value:
      Fn::GetAtt:
        - VswitchApp2JGIVQMUHMK
        - VSwitchId
