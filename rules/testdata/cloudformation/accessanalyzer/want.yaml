AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AccessanalyzerAnalyzerInternalIUALZYXUMZ:
    Type: AWS::AccessAnalyzer::Analyzer
    Properties:
      AnalyzerConfiguration:
        InternalAccessConfiguration:
          InternalAccessAnalysisRule:
            Inclusions:
              - AccountIds:
                  - "111122223333"
                ResourceArns:
                  - arn:aws:s3:::example-data
                ResourceTypes:
                  - AWS::S3::Bucket
      AnalyzerName: internal
      Type: ORGANIZATION_INTERNAL_ACCESS
  AccessanalyzerAnalyzerPlainNRDSLMVXXY:
    Type: AWS::AccessAnalyzer::Analyzer
    Properties:
      AnalyzerName: plain
      ArchiveRules:
        - Filter:
            - Eq:
                - "111122223333"
              Property: principal.AWS
            - Exists: false
              Property: error
          RuleName: partner
        - Filter:
            - Contains:
                - public
              Property: resource
            - Neq:
                - AWS::IAM::Role
              Property: resourceType
          RuleName: public
      Type: ACCOUNT
  AccessanalyzerAnalyzerUnusedDMVGPPWHFK:
    Type: AWS::AccessAnalyzer::Analyzer
    Properties:
      AnalyzerConfiguration:
        UnusedAccessConfiguration:
          AnalysisRule:
            Exclusions:
              - AccountIds:
                  - "111122223333"
          UnusedAccessAge: 60
      AnalyzerName: unused
      Tags:
        - Key: team
          Value: platform
      Type: ORGANIZATION_UNUSED_ACCESS
