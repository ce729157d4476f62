ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  SecurityGroupWebGXWLEMMGSY:
    Type: ALIYUN::ECS::SecurityGroup
    Properties:
      SecurityGroupName: web
      SecurityGroupType: normal
      VpcId:
        Fn::GetAtt:
          - VpcMainQAAJYYTZTZ
          - VpcId
  VpcMainQAAJYYTZTZ:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableIpv6: false
      Tags:
        - Key: Team
          Value: platform
        - Key: Cost
          Value: shared
Outputs:
  Owner:
    Value: platform
  Router:
    Value:
      Fn::GetAtt:
        - VpcMainQAAJYYTZTZ
        - VRouterId
