ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  BrainIndustrialPidOrganizationPlantXUSTFCQZFJ:
    Type: ALIYUN::BrainIndustrial::PidOrganization
    Properties:
      PidOrganizationName: plant
  OssBucketColdXVZRHTYALB:
    Type: ALIYUN::OSS::Bucket
    Properties:
      AccessControl: private
      BucketName: example-cold
      DeletionForce: false
      RedundancyType: LRS
      StorageClass: Glacial
