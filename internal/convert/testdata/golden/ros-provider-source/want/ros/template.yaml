ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  NetworkVpcThisSDRRBPCBLT:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "10.8.0.0/16"
      EnableIpv6: false
