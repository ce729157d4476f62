ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Parameters:
  PrimaryVpcThisId:
    Type: String
    Description: The output for module.primary.alicloud_vpc.this.id of ros/template.yaml
Resources:
  StandbyVpcThisNNLAGEXHZD:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "10.2.0.0/16"
      Description:
        Fn::Sub: Standby of ${PrimaryVpcThisId}
      EnableIpv6: false
