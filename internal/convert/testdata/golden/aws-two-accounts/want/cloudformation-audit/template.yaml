AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  IamUserShipperArn:
    Type: String
    Description: The output for aws_iam_user.shipper.arn of cloudformation/template.yaml
Resources:
  SsmParameterWriterEDAZKUXTVG:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /audit/writer
      Type: String
      Value:
        Ref: IamUserShipperArn
