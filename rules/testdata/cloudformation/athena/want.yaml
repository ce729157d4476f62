AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AthenaDataCatalogPartnerDYKIWYNBPE:
    Type: AWS::Athena::DataCatalog
    Properties:
      Description: Partner
      Name: partner
      Parameters:
        catalog-id: "444455556666"
      Tags:
        - Key: Team
          Value: data
      Type: GLUE
  AthenaDatabaseSalesMNETFGSIWR:
    Type: AWS::Glue::Database
    Properties:
      CatalogId:
        Ref: AWS::AccountId
      DatabaseInput:
        Description: Sales
        Name: sales
        Parameters:
          owner: data
  AthenaNamedQueryTopKRKJWFADYS:
    Type: AWS::Athena::NamedQuery
    Properties:
      Database:
        Ref: AthenaDatabaseSalesMNETFGSIWR
      Description: Best sellers
      Name: top
      QueryString: SELECT * FROM orders LIMIT 10
      WorkGroup:
        Ref: AthenaWorkgroupMainWGLDGLVMOE
  AthenaPreparedStatementOneNGVUBUWEWQ:
    Type: AWS::Athena::PreparedStatement
    DependsOn:
      - AthenaWorkgroupMainWGLDGLVMOE
    Properties:
      Description: One order
      QueryStatement: SELECT * FROM orders WHERE id = ?
      StatementName: one
      WorkGroup: analysts
  AthenaWorkgroupMainWGLDGLVMOE:
    Type: AWS::Athena::WorkGroup
    Properties:
      Description: Analysts
      Name: analysts
      RecursiveDeleteOption: true
      State: ENABLED
      Tags:
        - Key: Team
          Value: data
      WorkGroupConfiguration:
        BytesScannedCutoffPerQuery: 1000000000
        CustomerContentEncryptionConfiguration:
          KmsKey: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        EnforceWorkGroupConfiguration: false
        EngineVersion:
          SelectedEngineVersion: Athena engine version 3
        ExecutionRole: arn:aws:iam::111122223333:role/service
        PublishCloudWatchMetricsEnabled: false
        RequesterPaysEnabled: true
        ResultConfiguration:
          AclConfiguration:
            S3AclOption: BUCKET_OWNER_FULL_CONTROL
          EncryptionConfiguration:
            EncryptionOption: SSE_KMS
            KmsKey: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
          ExpectedBucketOwner: "111122223333"
          OutputLocation: s3://results/
  AthenaWorkgroupManagedQFQVJGCONY:
    Type: AWS::Athena::WorkGroup
    Properties:
      Name: managed
      State: ENABLED
      WorkGroupConfiguration:
        EnforceWorkGroupConfiguration: true
        ManagedQueryResultsConfiguration:
          Enabled: true
          EncryptionConfiguration:
            KmsKey: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
        PublishCloudWatchMetricsEnabled: true
