AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  LaunchTemplateUnpackedLaunchTemplateDataUserData:
    Type: String
    Description: LaunchTemplateData.UserData of aws_launch_template.unpacked (main.tf:19), which could not be translated
Resources:
  InstancePackedIYFOOKJQKH:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: t3.small
      UserData: H4sIAAAAAAAA/+zIwQmAAAgAwH9TuFuECaKP2p+26HXfu85743mrO3JrMnYOxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhj/9sHAAD//wEAAP//p/tIfSBOAAA=
  LaunchTemplateUnpackedZPYKWNHIGG:
    Type: AWS::EC2::LaunchTemplate
    DependsOn:
      - InstancePackedIYFOOKJQKH
    Properties:
      LaunchTemplateData:
        UserData:
          Ref: LaunchTemplateUnpackedLaunchTemplateDataUserData
      LaunchTemplateName: unpacked
