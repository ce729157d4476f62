ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  VpcsSharedIds0:
    Type: String
    Description: What Terraform looks up as data.alicloud_vpcs.shared.ids[0], for {name_regex = ^shared$}
    AssociationProperty: ALIYUN::ECS::VPC::VPCId
Resources:
  VswitchAppCnHangzhouHWALZDUZWTJ:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "10.1.0.0/24"
      VpcId:
        Ref: VpcsSharedIds0
      ZoneId: cn-hangzhou-h
  VswitchAppCnHangzhouJBJZDOEMNLS:
    Type: ALIYUN::ECS::VSwitch
    Properties:
      CidrBlock: "10.1.1.0/24"
      VpcId:
        Ref: VpcsSharedIds0
      ZoneId: cn-hangzhou-j
