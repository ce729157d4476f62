AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  RamResourceShareNetworkMBOINNFRVG:
    Type: AWS::RAM::ResourceShare
    Properties:
      AllowExternalPrincipals: true
      Name: network
      PermissionArns:
        - arn:aws:ram::aws:permission/AWSRAMDefaultPermissionSubnet
      Principals:
        - "111122223333"
      ResourceArns:
        - arn:aws:ec2:us-east-1:444455556666:subnet/subnet-12345678
      Tags:
        - Key: team
          Value: platform
  RamResourceSharePlainWISULXPJFN:
    Type: AWS::RAM::ResourceShare
    Properties:
      AllowExternalPrincipals: false
      Name: plain
