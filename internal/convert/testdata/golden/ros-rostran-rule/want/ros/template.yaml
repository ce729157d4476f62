ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  VpcMainQAAJYYTZTZ:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      Tags:
        - Key: Team
          Value: web
      VpcName: old
Outputs:
  Id:
    Value:
      Fn::GetAtt:
        - VpcMainQAAJYYTZTZ
        - VpcId
