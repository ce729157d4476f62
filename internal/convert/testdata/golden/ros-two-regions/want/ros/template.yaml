ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  PrimaryVpcThisIMEOBAOXVB:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "10.1.0.0/16"
      Description: Primary
      EnableIpv6: false
Outputs:
  PrimaryVpcThisId:
    Description: "For another stack: module.primary.alicloud_vpc.this.id"
    Value:
      Fn::GetAtt:
        - PrimaryVpcThisIMEOBAOXVB
        - VpcId
