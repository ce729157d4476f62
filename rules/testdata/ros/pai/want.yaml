ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  PaiServiceModelSMPGMCOGDI:
    Type: ALIYUN::PAI::Service
    Properties:
      Develop: "false"
      Labels:
        env: test
      ServiceConfig:
        metadata:
          instance: 1
          name: model
