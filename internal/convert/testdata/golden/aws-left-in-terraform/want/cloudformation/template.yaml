AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  AmiCopyBaseId:
    Type: String
    Description: The value of aws_ami_copy.base.id, which stays in Terraform
  GithubRepositoryAppHtmlUrl:
    Type: String
    Description: The value of github_repository.app.html_url, which stays in Terraform
Resources:
  InstanceCiYLCWNTAAGT:
    Type: AWS::EC2::Instance
    Properties:
      ImageId:
        Ref: AmiCopyBaseId
      InstanceType: t3.small
      Tags:
        - Key: Repo
          Value:
            Ref: GithubRepositoryAppHtmlUrl
