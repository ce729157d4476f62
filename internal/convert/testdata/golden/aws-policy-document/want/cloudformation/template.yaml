AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  IamPolicyReaderWGBCEHMZZG:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      ManagedPolicyName: reader
      PolicyDocument:
        Statement:
          - Action: logs:PutLogEvents
            Effect: Allow
            Resource:
              Fn::Sub: arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:*
            Sid: Logs
          - Action:
              - s3:ListBucket
              - s3:GetObject
            Condition:
              Bool:
                aws:SecureTransport: "true"
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - S3BucketReportsTERYXBDLWG
                  - Arn
              - Fn::Sub: ${S3BucketReportsTERYXBDLWG.Arn}/${!aws:username}/*
        Version: "2012-10-17"
  S3BucketReportsTERYXBDLWG:
    Type: AWS::S3::Bucket
    Properties:
      BucketName:
        Fn::Sub:
          - reports-fb6ff5${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
