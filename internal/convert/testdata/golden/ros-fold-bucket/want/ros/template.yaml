ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  OssBucketMediaVUDZDYVIRK:
    Type: ALIYUN::OSS::Bucket
    DeletionPolicy: Retain
    Properties:
      AccessControl: public-read
      BucketName: example-media
      DeletionForce: false
      RedundancyType: LRS
      StorageClass: Standard
      VersioningConfiguration:
        Status: Enabled
Outputs:
  Endpoint:
    Value:
      Fn::Sub: oss-${ALIYUN::Region}.aliyuncs.com
