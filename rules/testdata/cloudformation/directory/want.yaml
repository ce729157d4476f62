AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  DirectoryServiceDirectoryMainPassword:
    Type: String
    Description: The secret written at main.tf:7
    NoEcho: true
  DirectoryServiceDirectoryMicrosoftPassword:
    Type: String
    Description: The secret written at main.tf:21
    NoEcho: true
Resources:
  DirectoryServiceDirectoryMainKODEWYIXAU:
    Type: AWS::DirectoryService::SimpleAD
    Properties:
      Description: Staff
      EnableSso: true
      Name: corp.example.com
      Password:
        Ref: DirectoryServiceDirectoryMainPassword
      ShortName: example
      Size: Small
      Tags:
        - Key: team
          Value: web
      VpcSettings:
        SubnetIds:
          - subnet-0123456789abcdef0
        VpcId: vpc-0123456789abcdef0
  DirectoryServiceDirectoryMicrosoftZPILVGUYEC:
    Type: AWS::DirectoryService::MicrosoftAD
    Properties:
      Edition: Standard
      EnableSso: true
      Name: ad.example.com
      Password:
        Ref: DirectoryServiceDirectoryMicrosoftPassword
      ShortName: example
      VpcSettings:
        SubnetIds:
          - subnet-0123456789abcdef0
        VpcId: vpc-0123456789abcdef0
Outputs:
  Id:
    Value:
      Ref: DirectoryServiceDirectoryMainKODEWYIXAU
