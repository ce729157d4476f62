AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  IamAccessKeyShipperDYMWDYFOAC:
    Type: AWS::IAM::AccessKey
    DependsOn:
      - IamUserShipperWCSSQQFFNO
    Properties:
      Status: Active
      UserName: shipper
  IamUserShipperWCSSQQFFNO:
    Type: AWS::IAM::User
    Properties:
      UserName: shipper
Outputs:
  IamUserShipperArn:
    Description: "For another stack: aws_iam_user.shipper.arn"
    Value:
      Fn::GetAtt:
        - IamUserShipperWCSSQQFFNO
        - Arn
