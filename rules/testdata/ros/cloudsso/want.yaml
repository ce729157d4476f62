ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  CloudSsoDirectoryMainZBSDCVMCYR:
    Type: ALIYUN::CloudSSO::Directory
    Properties:
      DirectoryName: example
  CloudSsoUserOpsAPJZMOUMUK:
    Type: ALIYUN::CloudSSO::User
    Properties:
      Description: On call
      DirectoryId:
        Fn::GetAtt:
          - CloudSsoDirectoryMainZBSDCVMCYR
          - DirectoryId
      DisplayName: Operations
      Email: ops@example.com
      FirstName: Operations
      LastName: Team
      Status: Enabled
      UserName: ops
Outputs:
  CloudSsoUserOpsId:
    Value:
      Fn::Sub: ${CloudSsoDirectoryMainZBSDCVMCYR.DirectoryId}:${CloudSsoUserOpsAPJZMOUMUK.UserId}
