ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  VpcMainQAAJYYTZTZ:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableIpv6: false
  WebSecurityGroupThisLBNFGTHIQE:
    Type: ALIYUN::ECS::SecurityGroup
    Properties:
      SecurityGroupName: web
      SecurityGroupType: normal
      VpcId:
        Fn::GetAtt:
          - VpcMainQAAJYYTZTZ
          - VpcId
