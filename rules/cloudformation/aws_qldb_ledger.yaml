Version: 1
ResourceType: {From: aws_qldb_ledger}
Unsupported: AWS ended QLDB in July 2025, so none can be made
