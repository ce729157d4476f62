AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  IamPolicyPassSelfAQRWKZNLTN:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action: iam:PassRole
            Effect: Allow
            Resource:
              Fn::GetAtt:
                - IamRoleAppTKFNKKALOQ
                - Arn
        Version: "2012-10-17"
      Roles:
        - Ref: IamRoleAppTKFNKKALOQ
  IamRoleAppTKFNKKALOQ:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: ec2.amazonaws.com
        Version: "2012-10-17"
      ManagedPolicyArns:
        - arn:aws:iam::aws:policy/ReadOnlyAccess
