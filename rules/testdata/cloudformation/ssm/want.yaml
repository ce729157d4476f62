AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Token:
    Type: String
    NoEcho: true
Resources:
  SsmParameterTokenVHMBSLQWRE:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /shop/token
      Type: String
      Value:
        Ref: Token
  SsmParameterUrlKYJFVHMWTR:
    Type: AWS::SSM::Parameter
    Properties:
      AllowedPattern: "^https://.*"
      DataType: text
      Description: Public address
      Name: /shop/url
      Tags:
        team: platform
      Tier: Advanced
      Type: String
      Value: https://shop.example.com
  SsmParameterZonesPWLZWOYZRV:
    Type: AWS::SSM::Parameter
    Properties:
      Name: zones
      Type: StringList
      Value: a,b
Outputs:
  Arns:
    Value:
      Fn::Sub: arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${SsmParameterUrlKYJFVHMWTR} arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${SsmParameterZonesPWLZWOYZRV}
