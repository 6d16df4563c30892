"""What is kept: tables, migrations, and one transaction for each use case."""
